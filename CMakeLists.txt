cmake_minimum_required(VERSION 3.18)
project(Throng VERSION 0.1.0 LANGUAGES C DESCRIPTION "A 2D sprite MMO client that streams its world")

option(THRONG_TESTS "Build the tests" ON)
option(THRONG_BENCH "Build the benchmarks" OFF)
option(THRONG_FUZZ "Build the fuzzers with libFuzzer (needs clang)" OFF)
option(THRONG_WERROR "Treat warnings as errors" OFF)
set(THRONG_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Assertions stay on: they guard against bugs only, and none is in an inner loop.
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g1")

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wpointer-arith -fno-math-errno)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-format-truncation) # snprintf into a fixed field is how names are clipped
else()
  add_compile_options(-Wno-missing-field-initializers) # in a description, zero means the default
endif()
add_link_options(LINKER:--as-needed)
if(THRONG_WERROR)
  add_compile_options(-Werror)
endif()
if(THRONG_SANITIZE)
  add_compile_options(-O1 -fsanitize=${THRONG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${THRONG_SANITIZE})
endif()
if(THRONG_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# The build tree has the shape of an installation, so the programs find their data in one way.
include(GNUInstallDirs)
set(THRONG_BIN ${PROJECT_BINARY_DIR}/bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/throng)
foreach(folder assets config)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/throng/${folder} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/throng)
endforeach()

include(third_party/libraries.cmake)
add_subdirectory(src)
include(scripts/packaging/package.cmake)
if(THRONG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
