throng_tests(host_fixtures)
