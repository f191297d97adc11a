relscope_layer(changelog PCH Core
    SOURCES changelog note release.h version
    PUBLIC relscope_base)
