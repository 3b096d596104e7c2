throng_tests(gfx)
