throng_tests(base)
