throng_library(host world net)
