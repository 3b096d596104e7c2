throng_library(image base PkgConfig::sdl PkgConfig::sdl_image PkgConfig::png PkgConfig::jpeg)
# Loops over pixels are written for the compiler to vectorise, which GCC does at -O2 only when asked.
target_compile_options(image PRIVATE -ftree-vectorize)
