relscope_layer(sources PCH Core
    SOURCES files loader
    PUBLIC relscope_changelog
    PRIVATE relscope_parse KF6::Archive Qt6::Concurrent)
