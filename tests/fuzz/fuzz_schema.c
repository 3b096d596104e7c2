/* Any schema that is accepted must also generate, in every language. */
#include "fuzz.h"
#include "protoc/generate.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Schema schema;
    Error error;
    if (!schema_parse((Span){data, size}, &schema, &error))
        return 0;
    SourceFiles files = {0};
    generate_c(&(GenerateDesc){&schema, LANGUAGE_C, "messages", NULL}, &files);
    generate_classes(&(GenerateDesc){&schema, LANGUAGE_JAVA, "messages", "game"}, &files);
    generate_classes(&(GenerateDesc){&schema, LANGUAGE_CSHARP, "messages", NULL}, &files);
    source_files_free(&files);
    schema_free(&schema);
    return 0;
}
