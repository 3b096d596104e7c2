throng_library(client resource host guest ui PkgConfig::jansson PkgConfig::sdl)
throng_program(throng client)
