relscope_layer(analysis PCH Core
    SOURCES advisories bump catalog changes comparison components dependencies history notelist query
            sidebyside textdiff twins versionlookup warnings wording
    PUBLIC relscope_changelog
    PRIVATE dtl::dtl rapidfuzz::rapidfuzz)
