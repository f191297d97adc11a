relscope_layer(analysis PCH Core
    SOURCES advisories breakage bump catalog changes comparison components dependencies history impact names notelist
            query queryforms sentences sidebyside subjects textdiff twins versionlookup warnings wording
    PUBLIC relscope_changelog
    PRIVATE dtl::dtl rapidfuzz::rapidfuzz)
