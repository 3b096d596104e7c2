throng_library(protoc format)
throng_program(throng-protoc protoc)

# Appends `file` to the variable `embedded`, as a C string called `name`.
function(embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
  set(embedded "${embedded}const char ${name}[] = {${bytes}0};\n" PARENT_SCOPE)
endfunction()

set(embedded "#include \"protoc/runtime.h\"\n")
embed(RUNTIME_C runtime/wire.h)
embed(RUNTIME_JAVA runtime/Wire.java.in)
embed(RUNTIME_CSHARP runtime/Wire.cs.in)
file(CONFIGURE OUTPUT runtime.c CONTENT "${embedded}")
target_sources(protoc PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/runtime.c)

# Compiles a schema into `target`, as "<folder>/<the schema's stem>.h".
function(throng_schema target schema folder)
  get_filename_component(stem ${schema} NAME_WE)
  get_filename_component(schema ${schema} ABSOLUTE)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated-${target})
  set(files ${root}/${folder}/${stem}.c ${root}/${folder}/${stem}.h ${root}/${folder}/wire.h)
  add_custom_command(
    OUTPUT ${files}
    COMMAND throng-protoc ${schema} --lang c --out ${root}/${folder}
    DEPENDS throng-protoc ${schema}
    VERBATIM)
  target_sources(${target} PRIVATE ${files})
  target_include_directories(${target} PUBLIC ${root})
endfunction()
