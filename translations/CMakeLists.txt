file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled LRELEASE_TARGET relscope_lrelease OPTIONS -silent)

add_library(relscope_translations OBJECT)
target_link_libraries(relscope_translations PUBLIC Qt6::Core)
add_dependencies(relscope_translations relscope_lrelease)
qt_add_resources(relscope_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# For scripts/update-translations.
get_target_property(lupdate Qt6::lupdate LOCATION)
set(RELSCOPE_LUPDATE ${lupdate} CACHE INTERNAL "")
