#include "art/output.h"

#include "base/fs.h"
#include "base/text.h"
#include "format/index.h"

#include <stdarg.h>
#include <stdio.h>

void output_save(Output *output, Buffer *bytes, const char *format, ...)
{
    char name[TREE_PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);

    char *path = text_format("%s/%s%s", output->folder, output->tree, name);
    if (!output->failed)
        output->failed = !fs_write(path, buffer_span(bytes), output->overwrite ? 0 : FS_NEW, &output->error);
    free(path);
    buffer_free(bytes);
}
