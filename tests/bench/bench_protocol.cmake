find_program(PROTOC_C protoc-c REQUIRED)
add_custom_command(
  OUTPUT tick.pb-c.c tick.pb-c.h
  COMMAND ${PROTOC_C} --proto_path=${CMAKE_CURRENT_SOURCE_DIR} --c_out=. tick.proto
  DEPENDS tick.proto
  VERBATIM)
target_sources(bench.protocol PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tick.pb-c.c)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tick.pb-c.c PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(bench.protocol SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench.protocol PRIVATE PkgConfig::protobuf_c)
