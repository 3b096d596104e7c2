throng_library(audio base PkgConfig::sdl PkgConfig::sdl_mixer)
