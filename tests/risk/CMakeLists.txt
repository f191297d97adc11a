add_library(relscope_training STATIC evaluation.cpp evaluation.h examples.cpp examples.h training.cpp training.h)
target_include_directories(relscope_training PUBLIC ..)
target_link_libraries(relscope_training PUBLIC relscope_extract relscope_sources)
# Twenty models are trained in a test, which would take minutes without the optimiser.
target_compile_options(relscope_training PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)

add_executable(trainrisk trainrisk.cpp)
target_link_libraries(trainrisk PRIVATE relscope_training relscope_resources)
