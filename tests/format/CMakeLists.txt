throng_tests(format PkgConfig::zlib)
