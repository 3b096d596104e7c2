throng_library(net format PkgConfig::event PkgConfig::ssl)
throng_schema(net messages.xml net)
