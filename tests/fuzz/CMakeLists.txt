# Every preset compiles the targets, so that they keep up with the code. Only the fuzz preset links them.
add_library(relscope_fuzztargets OBJECT inventory.cpp inventory.h targets.cpp)
target_link_libraries(relscope_fuzztargets PUBLIC relscope_report relscope_sources)
target_include_directories(relscope_fuzztargets PRIVATE ..)
set_target_properties(relscope_fuzztargets PROPERTIES AUTOMOC OFF AUTOUIC OFF)

if(RELSCOPE_FUZZ)
    add_executable(fuzzer $<TARGET_OBJECTS:relscope_fuzztargets>)
    target_link_libraries(fuzzer PRIVATE relscope_report relscope_sources relscope_resources)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
