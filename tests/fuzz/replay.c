/* Runs a fuzz target over the files of a folder, and over each of them cut short, without libFuzzer. */
#include "fuzz.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"

#include <stdio.h>

enum { CUTS = 16 };

static void replay(Span seed)
{
    for (size_t cut = 0; cut <= CUTS; cut++) {
        size_t size = seed.size * cut / CUTS;
        uint8_t *exact = memory_copy(seed.data, size); /* so that ASan sees a read past the end */
        LLVMFuzzerTestOneInput(exact, size);
        free(exact);
    }
}

int main(int argc, char **argv)
{
    FsNames names = {0};
    Buffer seed = {0};
    Error error = {"usage: fuzz.NAME FOLDER, with at least one file in FOLDER"};
    bool ok = argc == 2 && fs_walk(argv[1], &names, &error) && names.count > 0;
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = path_join(argv[1], names.items[i]);
        puts(path);
        ok = fs_read(path, MIB(1), &seed, &error);
        if (ok)
            replay(buffer_span(&seed));
        free(path);
    }
    if (!ok)
        log_error("%s", error.text);
    buffer_free(&seed);
    fs_names_free(&names);
    return ok ? 0 : 1;
}
