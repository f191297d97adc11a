foreach(layer IN ITEMS modules base changelog markdown project parse sources extract query compare inventory stack
                       review session present report models cli gui)
    add_subdirectory(${layer})
endforeach()

qt_add_executable(relscope main.cpp)
# One path for the built and the installed program. To replace it later, CMake would pad it with an empty entry, which
# stands for the working folder.
set_target_properties(relscope PROPERTIES
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../${RELSCOPE_INSTALLED_MODULES};$ORIGIN/modules")
target_link_libraries(relscope PRIVATE relscope_allocator relscope_cli relscope_gui relscope_resources relscope_translations)
