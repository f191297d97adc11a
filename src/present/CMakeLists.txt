relscope_layer(present PCH Core
    SOURCES links phrases queryforms richtext syntax translations
    PUBLIC relscope_session
    PRIVATE KF6::SyntaxHighlighting)
