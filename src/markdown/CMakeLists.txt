relscope_layer(markdown PCH Core
    SOURCES inlinehtml markdown styledtext
    PUBLIC relscope_base cmark::gfm)
