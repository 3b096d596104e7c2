throng_tests(image)
