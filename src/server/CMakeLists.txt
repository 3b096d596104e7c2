throng_library(server host guest PkgConfig::sqlite PkgConfig::jansson)
throng_schema(server operator_messages.xml server)
throng_program(throng-world server)
