# Qt Network brings some thirty libraries with it, and the highlighter needs Qt Network. Loading them took a tenth of
# `relscope list`, so these two are loaded on first use. A module uses nothing of the program but its headers.
function(relscope_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;PRIVATE")
    add_library(relscope-${name} MODULE ${module_SOURCES})
    target_link_libraries(relscope-${name} PRIVATE relscope_settings ${module_PRIVATE})
    target_compile_definitions(relscope-${name} PRIVATE QT_NO_CAST_FROM_ASCII)
    target_link_options(relscope-${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:LINKER:--no-undefined>)
    set_target_properties(relscope-${name} PROPERTIES
        AUTOMOC OFF AUTOUIC OFF CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${RELSCOPE_BUILT_MODULES}
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "")
endfunction()

relscope_module(network
    SOURCES network/proxy.cpp network/proxy.h network/qttransport.cpp network/transport.h
    PRIVATE Qt6::Network)
relscope_module(syntax
    SOURCES syntax/highlighter.h syntax/kdehighlighter.cpp
    PRIVATE KF6::SyntaxHighlighting)
