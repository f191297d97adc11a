# Compiler settings that all of Relscope's own code shares, and the function that declares a layer.
option(RELSCOPE_WERROR "Treat compiler warnings as errors" OFF)

add_library(relscope_settings INTERFACE)
target_include_directories(relscope_settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(relscope_settings INTERFACE
    QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_UP_TO=0x060800
    RELSCOPE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    target_compile_options(relscope_settings INTERFACE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${RELSCOPE_WERROR}>:-Werror>)
    # GCC's optimiser reports the idle members of std::variant and std::optional. The lint preset is a Debug one, so
    # clang's tools never meet this flag, which they do not know.
    target_compile_options(relscope_settings INTERFACE
        $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-Wno-maybe-uninitialized>)
endif()

find_program(MOLD_LINKER mold)
if(MOLD_LINKER AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(relscope_settings INTERFACE -fuse-ld=mold LINKER:--as-needed)
endif()

# Every program finds the modules by its RPATH. A RUNPATH would not do, since the sanitizers call dlopen() for it.
set(RELSCOPE_BUILT_MODULES ${PROJECT_BINARY_DIR}/modules)
set(RELSCOPE_INSTALLED_MODULES ${CMAKE_INSTALL_LIBDIR}/relscope)
set(CMAKE_BUILD_RPATH ${RELSCOPE_BUILT_MODULES})
target_link_options(relscope_settings INTERFACE LINKER:--disable-new-dtags)

# Reading makes a million small allocations, and is a seventh faster with mimalloc. Sanitizers bring their own malloc.
add_library(relscope_allocator INTERFACE)
if(TARGET mimalloc)
    target_link_libraries(relscope_allocator INTERFACE $<$<NOT:$<CONFIG:Debug>>:mimalloc>)
endif()

# Two precompiled headers, one without and one with Qt Widgets, halve the build time.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "// Carries a precompiled header.\n")
foreach(module IN ITEMS Core Widgets)
    add_library(relscope_pch_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(relscope_pch_${module} PRIVATE relscope_settings Qt6::${module})
    target_compile_definitions(relscope_pch_${module} PRIVATE QT_NO_CAST_FROM_ASCII)
    target_precompile_headers(relscope_pch_${module} PRIVATE <Qt${module}/Qt${module}> <algorithm> <ranges>)
    set_target_properties(relscope_pch_${module} PROPERTIES AUTOMOC OFF)
endforeach()

# relscope_layer(NAME PCH Core|Widgets SOURCES … PUBLIC … PRIVATE …)
# A source without an ending stands for its .h and .cpp. A layer links only what stands below it.
function(relscope_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "PCH" "SOURCES;PUBLIC;PRIVATE")
    set(files)
    foreach(source IN LISTS layer_SOURCES)
        if(source MATCHES "\\.[a-z]+$")
            list(APPEND files ${source})
        else()
            list(APPEND files ${source}.h ${source}.cpp)
        endif()
    endforeach()
    add_library(relscope_${name} STATIC ${files})
    target_link_libraries(relscope_${name} PUBLIC relscope_settings ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    target_compile_definitions(relscope_${name} PRIVATE QT_NO_CAST_FROM_ASCII)
    if(layer_PCH)
        target_precompile_headers(relscope_${name} REUSE_FROM relscope_pch_${layer_PCH})
    endif()
endfunction()
