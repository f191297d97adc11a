relscope_layer(compare PCH Core
    SOURCES advisories changes comparison components dependencies factchanges history impact mentions noteimpact offers
            replacements sidebyside textdiff trace twins versionlookup warnings
    PUBLIC relscope_query
    PRIVATE dtl::dtl rapidfuzz::rapidfuzz)
