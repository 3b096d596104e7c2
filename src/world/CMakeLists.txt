throng_library(world format)
