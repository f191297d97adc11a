relscope_layer(base PCH Core
    SOURCES parallel progress.h result.h text tr
    PUBLIC Qt6::Core)
