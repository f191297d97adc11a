relscope_layer(project PCH Core
    SOURCES programs
    PUBLIC relscope_changelog)
