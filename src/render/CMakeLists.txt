relscope_layer(render PCH Core
    SOURCES links richtext syntax
    PUBLIC relscope_parse
    PRIVATE KF6::SyntaxHighlighting)
