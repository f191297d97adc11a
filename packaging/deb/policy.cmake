# Run by CPack on the staged files: makes what Debian's policy asks for and `cmake --install` does not.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${prefix}/share/doc/relscope)

# dtl and RapidFuzz are headers, so the program holds their code and must carry their notices.
file(READ ${documents}/LICENSE licence)
file(WRITE ${documents}/copyright "${licence}")
foreach(package IN ITEMS libdtl-dev librapidfuzz-cpp-dev libtomlplusplus-dev)
    file(READ /usr/share/doc/${package}/copyright notice)
    file(APPEND ${documents}/copyright "\n\nThe program includes code from ${package}:\n\n${notice}")
endforeach()
# The README links to it.
file(CREATE_LINK copyright ${documents}/LICENSE SYMBOLIC)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog "relscope (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Package of Relscope ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${documents}/changelog ${prefix}/share/man/man1/relscope.1 COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh reads site-functions under /usr/local only.
file(RENAME ${prefix}/share/zsh/site-functions ${prefix}/share/zsh/vendor-completions)

# Whatever the umask was.
execute_process(COMMAND chmod -R u=rwX,go=rX ${prefix} COMMAND_ERROR_IS_FATAL ANY)
