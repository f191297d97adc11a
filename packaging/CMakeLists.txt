# What `cmake --install` puts in place. deb/ makes a package of it.
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS relscope)
install(TARGETS relscope-network relscope-syntax DESTINATION ${RELSCOPE_INSTALLED_MODULES})
install(FILES relscope.desktop DESTINATION ${data}/applications)
install(FILES invalid.relscope.relscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME relscope.xml)

install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/relscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
# That SVG through `rsvg-convert -w SIZE`, for desktops that read no SVG.
foreach(size IN ITEMS 48 64 128)
    install(FILES icons/${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME relscope.png)
endforeach()

install(FILES completions/relscope.bash DESTINATION ${data}/bash-completion/completions RENAME relscope)
install(FILES completions/relscope.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES completions/relscope.zsh DESTINATION ${data}/zsh/site-functions RENAME _relscope)

configure_file(relscope.1.in relscope.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/relscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(documents ${data}/doc/relscope)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(deb)
endif()
