throng_tests(net)
