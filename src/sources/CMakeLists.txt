relscope_layer(sources PCH Core
    SOURCES cache factdownloads files http loader remote secrets storedmessages
    PUBLIC relscope_parse
    PRIVATE KF6::Archive Qt6::Concurrent Qt6::Network)
