relscope_layer(changelog PCH Core
    SOURCES changelog note parallel programs progress.h release.h result.h text tr version
    PUBLIC Qt6::Core)
