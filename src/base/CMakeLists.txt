relscope_layer(base PCH Core
    SOURCES literals.h logging message messagecode.h parallel progress.h result.h text tr
    PUBLIC Qt6::Core)
