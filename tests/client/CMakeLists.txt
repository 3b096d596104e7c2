throng_tests(client)
