throng_library(image base PkgConfig::sdl PkgConfig::sdl_image PkgConfig::png PkgConfig::jpeg)
