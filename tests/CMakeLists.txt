add_library(relscope_testsupport STATIC support/deployments.cpp support/deployments.h
    support/fixtures.cpp support/fixtures.h support/hostile.cpp support/hostile.h
    support/sessiondriver.cpp support/sessiondriver.h support/windowdriver.cpp support/windowdriver.h)
target_include_directories(relscope_testsupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(relscope_testsupport PUBLIC relscope_cli relscope_gui relscope_training KF6::Archive Qt6::Network Qt6::Test)
target_precompile_headers(relscope_testsupport PRIVATE <QtTest/QtTest> <QtWidgets/QtWidgets> <ranges>)
# Tests spend their time in the product and in the compiler, not in their own code.
target_compile_options(relscope_testsupport PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# Apart, so that a program without them loads no more libraries than Relscope does.
add_library(relscope_testservers STATIC ${PROJECT_SOURCE_DIR}/src/modules/network/proxy.cpp
    support/localserver.cpp support/localserver.h support/realserver.cpp support/realserver.h
    support/repositories.cpp support/repositories.h)
target_link_libraries(relscope_testservers PUBLIC relscope_testsupport)
target_precompile_headers(relscope_testservers REUSE_FROM relscope_testsupport)

file(GLOB sources CONFIGURE_DEPENDS test_*.cpp bench/parts.cpp)
if(RELSCOPE_LINT)
    # Only analysed, never linked: each file's main() gets a name of its own, so that many fit into one unit.
    add_library(relscope_tests OBJECT ${sources})
    target_link_libraries(relscope_tests PRIVATE relscope_testservers)
    target_compile_definitions(relscope_tests PRIVATE main=RELSCOPE_TEST_ID)
    set_target_properties(relscope_tests PROPERTIES UNITY_BUILD_UNIQUE_ID RELSCOPE_TEST_ID UNITY_BUILD_BATCH_SIZE 8)
    set(sources)
endif()
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE relscope_testservers relscope_resources relscope_translations)
    target_precompile_headers(${name} REUSE_FROM relscope_testsupport)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(name MATCHES "^test_")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en_US")
    else()
        target_link_libraries(${name} PRIVATE relscope_allocator)
    endif()
endforeach()

add_executable(speedtable bench/inventorytable.cpp bench/inventorytable.h bench/repeattable.cpp bench/repeattable.h
    bench/samples.cpp bench/samples.h bench/speedtable.cpp bench/stacktable.cpp bench/stacktable.h
    bench/tenfold.cpp bench/tenfold.h)
target_link_libraries(speedtable PRIVATE relscope_allocator relscope_testservers relscope_resources relscope_translations)
target_precompile_headers(speedtable REUSE_FROM relscope_testsupport)
add_dependencies(speedtable relscope windowprobe)

add_executable(windowprobe bench/windowprobe.cpp)
target_link_libraries(windowprobe PRIVATE relscope_allocator relscope_testsupport relscope_resources relscope_translations)
target_precompile_headers(windowprobe REUSE_FROM relscope_testsupport)

add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE relscope_testsupport relscope_resources relscope_translations)
target_precompile_headers(screenshots REUSE_FROM relscope_testsupport)

add_subdirectory(fuzz)
add_subdirectory(risk)
