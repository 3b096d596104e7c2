throng_library(format base PkgConfig::expat PkgConfig::jansson PkgConfig::zip PkgConfig::zlib)
