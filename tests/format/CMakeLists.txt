throng_tests(format)
