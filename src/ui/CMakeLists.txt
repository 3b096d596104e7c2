throng_library(ui gfx format PkgConfig::sdl)
