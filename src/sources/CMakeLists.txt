relscope_layer(sources PCH Core
    SOURCES cache files http loader remote
    PUBLIC relscope_changelog
    PRIVATE relscope_parse KF6::Archive Qt6::Concurrent Qt6::Network)
