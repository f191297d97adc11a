# Everything Relscope builds on. scripts/lib/toolchain.sh includes this file to ask whether a system has it all.
find_package(Qt6 6.8 REQUIRED COMPONENTS Core Concurrent Gui Widgets Network PrintSupport Svg Test LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(KF6Archive REQUIRED)
find_package(KF6BreezeIcons REQUIRED)
find_package(rapidfuzz REQUIRED)
find_package(simdjson REQUIRED)
find_package(mimalloc QUIET)

find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h REQUIRED)
find_library(CMARK_LIBRARY cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)
find_path(PCRE2_INCLUDE_DIR pcre2.h REQUIRED)
find_library(PCRE2_LIBRARY pcre2-16 REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.hpp REQUIRED)
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)

add_library(cmark::gfm INTERFACE IMPORTED)
target_include_directories(cmark::gfm INTERFACE ${CMARK_INCLUDE_DIR})
target_link_libraries(cmark::gfm INTERFACE ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})

add_library(dtl::dtl INTERFACE IMPORTED)
target_include_directories(dtl::dtl INTERFACE ${DTL_INCLUDE_DIR})

add_library(pcre2::utf16 INTERFACE IMPORTED)
target_include_directories(pcre2::utf16 INTERFACE ${PCRE2_INCLUDE_DIR})
target_link_libraries(pcre2::utf16 INTERFACE ${PCRE2_LIBRARY})

add_library(toml::toml INTERFACE IMPORTED)
target_include_directories(toml::toml INTERFACE ${TOML_INCLUDE_DIR})
target_compile_definitions(toml::toml INTERFACE TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0 TOML_MAX_NESTED_VALUES=64)

add_library(yaml::yaml INTERFACE IMPORTED)
target_include_directories(yaml::yaml INTERFACE ${YAML_INCLUDE_DIR})
target_link_libraries(yaml::yaml INTERFACE ${YAML_LIBRARY})
