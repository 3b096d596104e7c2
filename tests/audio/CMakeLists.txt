throng_tests(audio)
