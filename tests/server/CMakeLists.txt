throng_tests(server net_fixtures)
