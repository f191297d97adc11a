relscope_layer(review PCH Core
    SOURCES markindex review reviewfile
    PUBLIC relscope_inventory relscope_sources)
