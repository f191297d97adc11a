relscope_layer(changelog PCH Core
    SOURCES changelog note release.h repository.h version
    PUBLIC relscope_base)
