relscope_layer(base PCH Core
    SOURCES literals.h logging memory message messagecode.h parallel progress.h resources result.h text
    PUBLIC Qt6::Core)
