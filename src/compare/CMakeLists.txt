relscope_layer(compare PCH Core
    SOURCES advisories changes clock comparison components dependencies factchanges history impact lineage mentions noteimpact offers
            replacements sidebyside textdiff trace twins versionlookup warnings
    PUBLIC relscope_query
    PRIVATE dtl::dtl rapidfuzz::rapidfuzz)
