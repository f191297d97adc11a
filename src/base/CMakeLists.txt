relscope_layer(base PCH Core
    SOURCES fnv.h json literals.h logging memory message messagecode.h module parallel pattern progress.h resources result.h
            shrink.h text textsearch
    PUBLIC Qt6::Core
    PRIVATE pcre2::utf16 ${CMAKE_DL_LIBS})
