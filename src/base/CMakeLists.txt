relscope_layer(base PCH Core
    SOURCES literals.h logging message messagecode.h parallel progress.h result.h text
    PUBLIC Qt6::Core)
