throng_library(base Threads::Threads PkgConfig::crypto m)
target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(base SYSTEM PUBLIC ${UTHASH_INCLUDE_DIR})
target_compile_definitions(base PUBLIC THRONG_VERSION="${PROJECT_VERSION}")
