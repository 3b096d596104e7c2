throng_library(guest world net)
