if(NOT THRONG_BENCH)
  return()
endif()

# bench_<name>.c is the program bench.<name>. One that needs more than this has a bench_<name>.cmake.
file(GLOB benchmarks CONFIGURE_DEPENDS bench_*.c)
add_custom_target(benchmarks)
foreach(source IN LISTS benchmarks)
  string(REGEX REPLACE ".*/bench_(.*)\\.c$" "\\1" name ${source})
  add_executable(bench.${name} ${source} report.c)
  target_link_libraries(bench.${name} PRIVATE e2e_fixtures client server res support)
  include(${CMAKE_CURRENT_SOURCE_DIR}/bench_${name}.cmake OPTIONAL)
  add_dependencies(benchmarks bench.${name})
endforeach()
