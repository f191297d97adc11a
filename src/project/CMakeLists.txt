relscope_layer(project PCH Core
    SOURCES fact factlist facts facttable profile programs
    PUBLIC relscope_changelog)
