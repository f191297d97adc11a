relscope_layer(review PCH Core
    SOURCES markindex plan review reviewfile
    PUBLIC relscope_audit relscope_sources)
