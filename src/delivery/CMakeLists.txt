throng_library(delivery format PkgConfig::curl PkgConfig::deflate)
