throng_tests(world)
