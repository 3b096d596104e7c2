# A folder is one library: every C file in it but main.c. The arguments are what it links.
function(throng_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME throng_${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A program is its folder's library and main.c.
function(throng_program program library)
  add_executable(${program} main.c)
  target_link_libraries(${program} PRIVATE ${library})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${THRONG_BIN})
  if(NOT "INTERNAL" IN_LIST ARGN)
    install(TARGETS ${program} DESTINATION bin)
  endif()
endfunction()

# The layers: a folder includes only from the rows above its own. scripts/check-includes reads this list.
set(layers
  base
  format
  protoc image delivery
  world
  net gfx audio
  resource host guest ui
  client server res art
)
foreach(folder IN LISTS layers)
  add_subdirectory(${folder})
endforeach()
