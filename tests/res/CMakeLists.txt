throng_tests(res)
