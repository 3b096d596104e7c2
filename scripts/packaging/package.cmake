# What is installed beside the programs and their data, and the two packages that CPack makes of it all.
set(packaging ${CMAKE_CURRENT_LIST_DIR})

set(manuals)
foreach(page throng.6 throng-res.1 throng-world.1 throng-protoc.1)
  get_filename_component(program ${page} NAME_WE)
  string(REGEX MATCH ".$" section ${page})
  set(manual ${PROJECT_BINARY_DIR}/share/man/man${section}/${page}.gz)
  add_custom_command(OUTPUT ${manual}
    COMMAND ${packaging}/make-manual $<TARGET_FILE:${program}> ${packaging}/${page}.in ${manual}
    DEPENDS ${program} ${packaging}/make-manual ${packaging}/help-to-roff.awk ${packaging}/${page}.in
    VERBATIM)
  install(FILES ${manual} DESTINATION share/man/man${section})
  list(APPEND manuals ${manual})
endforeach()
add_custom_target(manuals ALL DEPENDS ${manuals})

# At install time, because edits to config/ and assets/ need no build.
install(CODE "
  set(SOURCE [[${PROJECT_SOURCE_DIR}]])
  set(ENTRY [[${PROJECT_BINARY_DIR}/throng.desktop]])
  include([[${packaging}/studio.cmake]])")
install(FILES ${PROJECT_BINARY_DIR}/throng.desktop DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME throng.png)
install(DIRECTORY docs DESTINATION share/doc/throng)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/throng OPTIONAL)
install(FILES LICENSE DESTINATION share/doc/throng RENAME copyright OPTIONAL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME throng)
set(CPACK_PACKAGE_VENDOR "The Throng authors")
set(CPACK_PACKAGE_CONTACT "The Throng authors" CACHE STRING "The maintainer of the .deb: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D sprite MMO client that streams its world")
set(CPACK_PACKAGE_DESCRIPTION
  "Throng starts with a URL and is in the world at once: what has not arrived\n"
  "yet is an animated placeholder. With it come the tools for a game's makers,\n"
  "a world server, and a generator of message code.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
string(TOLOWER throng-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
if(NOT THRONG_SANITIZE) # whose suppressions go by the names of functions
  set(CPACK_STRIP_FILES ON)
endif()
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build/" "^${PROJECT_BINARY_DIR}/")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the programs open as files, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS flare-game)
include(CPack)
