/* Whatever a translator writes, a filled-in phrase is whole UTF-8. */
#include "base/text.h"
#include "fuzz.h"
#include "ui/language.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Language *language = language_create();
    Error error;
    language_add(language, (Span){data, size}, &error);
    Phrase phrase = language_format(language, "greeting", "双刀", "{1}");
    if (!text_is_utf8(span_of_text(phrase.text)))
        abort();
    language_destroy(language);
    return 0;
}
