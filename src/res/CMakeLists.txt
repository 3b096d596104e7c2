throng_library(res image format
  PkgConfig::crypto PkgConfig::event PkgConfig::jansson PkgConfig::jpeg PkgConfig::png PkgConfig::zlib)
throng_program(throng-res res)
