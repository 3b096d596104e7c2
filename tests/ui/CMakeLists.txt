throng_tests(ui)
