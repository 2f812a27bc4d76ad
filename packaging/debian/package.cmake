set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME incmap)
set(CPACK_PACKAGE_CONTACT
    "Incmap maintainers <maintainers@users.noreply.incmap.example>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/policy.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)

set(CPACK_DEBIAN_INCMAP-CLI_PACKAGE_NAME incmap-cli)
set(CPACK_DEBIAN_INCMAP-CLI_DESCRIPTION
"The command line of Incmap reads the includes of C and C++ sources and of
Doxygen docs. It compares releases, ranks includes by their cost, and checks a
project's own rules in CI. It needs no display.")
set(CPACK_DEBIAN_INCMAP-CLI_PACKAGE_DEPENDS "ca-certificates, git")
# trim reads objects with nm.
set(CPACK_DEBIAN_INCMAP-CLI_PACKAGE_SUGGESTS "binutils, incmap")
# The package incmap held both programs in version 1.
set(CPACK_DEBIAN_INCMAP-CLI_PACKAGE_BREAKS "incmap (<< 2)")
set(CPACK_DEBIAN_INCMAP-CLI_PACKAGE_REPLACES "incmap (<< 2)")

set(CPACK_DEBIAN_INCMAP_PACKAGE_NAME incmap)
set(CPACK_DEBIAN_INCMAP_DESCRIPTION
"The window of Incmap draws the includes of C and C++ sources and of Doxygen
docs, with no build, and shows what changed between two releases. It also edits
Doxygen's maps, and exports pictures and reports.")
# Qt loads its platform plugins at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_INCMAP_PACKAGE_DEPENDS "incmap-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins")
set(CPACK_DEBIAN_INCMAP_PACKAGE_RECOMMENDS "fonts-inter, graphviz, qt6-translations-l10n")
set(CPACK_DEBIAN_INCMAP_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")
include(CPack)
