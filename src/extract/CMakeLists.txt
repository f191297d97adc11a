relscope_layer(extract PCH Core
    SOURCES breakage bump catalog names sentences subjects wording
    PUBLIC relscope_project)
