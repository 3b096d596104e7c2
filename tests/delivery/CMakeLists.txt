throng_tests(delivery res)
