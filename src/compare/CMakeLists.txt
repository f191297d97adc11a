relscope_layer(compare PCH Core
    SOURCES advisories changes comparison components dependencies history impact sidebyside textdiff trace twins
            versionlookup warnings
    PUBLIC relscope_query
    PRIVATE dtl::dtl rapidfuzz::rapidfuzz)
