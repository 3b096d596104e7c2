throng_library(art image format)
throng_program(throng-art art INTERNAL)
# The models are tables of measurements, which read better with no F after each and no zeroes to fill a row.
target_compile_options(art PRIVATE -Wno-missing-field-initializers -Wno-float-conversion $<$<C_COMPILER_ID:Clang>:-Wno-implicit-float-conversion>)
