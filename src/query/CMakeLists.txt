relscope_layer(query PCH Core
    SOURCES notelist query
    PUBLIC relscope_extract)
