throng_library(gfx image PkgConfig::sdl PkgConfig::sdl_ttf)
# Loops over pixels are written for the compiler to vectorise, which GCC does at -O2 only when asked.
target_compile_options(gfx PRIVATE -ftree-vectorize)
