relscope_layer(project PCH Core
    SOURCES profile programs
    PUBLIC relscope_changelog)
