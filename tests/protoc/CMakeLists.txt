throng_tests(protoc)
throng_schema(protoc_fixtures sample.xml protoc)
