relscope_layer(extract PCH Core
    SOURCES bareversions breakage bump catalog clauses locks names sentences subjects wording
    PUBLIC relscope_project)
