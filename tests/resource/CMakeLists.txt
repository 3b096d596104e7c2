throng_tests(resource e2e_fixtures)
