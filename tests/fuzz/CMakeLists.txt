# fuzz_<name>.c is a libFuzzer target with its seeds in corpus/<name>. In an ordinary build it becomes the
# test fuzz.<name>, which replays those seeds.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzzers)
  string(REGEX REPLACE ".*/fuzz_(.*)\\.c$" "\\1" name ${source})
  add_executable(fuzz.${name} ${source})
  target_link_libraries(fuzz.${name} PRIVATE client res protoc support)
  if(THRONG_FUZZ)
    target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz.${name} PRIVATE replay.c)
    add_test(NAME fuzz.${name} COMMAND fuzz.${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  endif()
endforeach()
