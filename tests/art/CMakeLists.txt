throng_tests(art audio world)
