set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME relscope)
set(CPACK_PACKAGE_CONTACT "The Relscope contributors <contributors@relscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "changelog reader that shows what an upgrade changes")
set(CPACK_PACKAGE_DESCRIPTION [[
Relscope compares two releases of a project by its changelog, and tells what
changes, what to do and what to skip. It finds uses of removed flags, feature
gates, metrics and APIs in your own files, and exports reviews as Markdown,
HTML, PDF, CSV or JSON. It has a window and a command line, and is made for
Kubernetes but reads other projects' changelogs too.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/policy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which shlibdeps cannot see. The xcb and offscreen plugins come with libqt6gui6, and the
# TLS plugin with libqt6network6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, hicolor-icon-theme, qt6-qpa-plugins, qt6-svg-plugins, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei")

include(CPack)
