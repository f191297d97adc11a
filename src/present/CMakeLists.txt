relscope_layer(present PCH Core
    SOURCES labels links messages messagetexts phrases queryforms richtext syntax translations
    PUBLIC relscope_session
    PRIVATE KF6::SyntaxHighlighting)
