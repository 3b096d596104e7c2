# Every command_<name>.c is a command: main.c includes this list of them.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} command_*.c)
list(TRANSFORM commands REPLACE "command_(.*)\\.c$" "COMMAND(\\1)")
list(JOIN commands "\n" commands)
file(CONFIGURE OUTPUT command_list.inc CONTENT "${commands}\n")

throng_library(res image format
  PkgConfig::crypto PkgConfig::event PkgConfig::jansson PkgConfig::jpeg PkgConfig::png PkgConfig::zlib)
throng_program(throng-res res)
target_include_directories(throng-res PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
