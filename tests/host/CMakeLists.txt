throng_tests(host guest)
