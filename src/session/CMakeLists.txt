relscope_layer(session PCH Core
    SOURCES job plan
    PUBLIC relscope_review Qt6::Gui
    PRIVATE Qt6::Concurrent)
