throng_library(resource audio delivery gfx image)
