throng_library(gfx image PkgConfig::sdl PkgConfig::sdl_ttf)
