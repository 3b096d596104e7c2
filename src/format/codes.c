#include "format/codes.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/sprite_info.h"

static int compare_codes(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void put_in_order(Codes *codes)
{
    array_sort(codes, compare_codes);
    size_t kept = 0;
    ARRAY_EACH (int, code, codes)
        if (kept == 0 || *code != codes->items[kept - 1])
            codes->items[kept++] = *code;
    codes->count = kept;
}

static bool add_range(char *range, Codes *codes, Error *error)
{
    char *dash = strchr(range, '-');
    if (dash)
        *dash = '\0';
    int64_t first, last;
    if (!text_to_integer(range, 0, SPRITE_CODE_LIMIT, &first) ||
        !text_to_integer(dash ? dash + 1 : range, first, SPRITE_CODE_LIMIT, &last))
        return error_set(error, "'%.20s%s%.20s' is neither a code nor a range like 10-29", range,
                         dash ? "-" : "", dash ? dash + 1 : "");
    if ((int64_t)codes->count + last - first >= CODES_LIMIT)
        return error_set(error, "more than %d codes", CODES_LIMIT);
    for (int code = (int)first; code <= last; code++)
        array_push(codes, code);
    return true;
}

bool codes_parse(const char *text, Codes *codes, Error *error)
{
    size_t before = codes->count;
    char *copy = text_copy(text), *rest = copy;
    bool ok = true;
    for (char *range; ok && (range = strsep(&rest, ","));) {
        range = text_trim(range);
        ok = !*range || add_range(range, codes, error);
    }
    free(copy);
    if (ok)
        put_in_order(codes);
    else
        codes->count = before;
    return ok;
}

void codes_write(const Codes *codes, Buffer *out)
{
    for (size_t first = 0, last; first < codes->count; first = last + 1) {
        for (last = first; last + 1 < codes->count && codes->items[last + 1] == codes->items[last] + 1;)
            last++;
        buffer_printf(out, "%s%d", first ? "," : "", codes->items[first]);
        if (last > first)
            buffer_printf(out, "-%d", codes->items[last]);
    }
}

void codes_add(Codes *codes, int code)
{
    if (codes_contain(codes, code))
        return;
    array_push(codes, code);
    int *gap = array_last(codes);
    for (; gap > codes->items && gap[-1] > code; gap--)
        gap[0] = gap[-1];
    *gap = code;
}

void codes_add_all(Codes *codes, const Codes *more)
{
    ARRAY_EACH (const int, code, more)
        array_push(codes, *code);
    put_in_order(codes);
}

bool codes_contain(const Codes *codes, int code)
{
    return code >= 0 && codes->count > 0 &&
           bsearch(&code, codes->items, codes->count, sizeof code, compare_codes);
}

void codes_add_folders(Codes *codes, const char *folder)
{
    FsNames names = {0};
    fs_list(folder, &names, NULL);
    ARRAY_EACH (char *, name, &names) {
        char *path = path_join(folder, *name);
        int code;
        if (sprite_code_parse(*name, &code) && fs_is_folder(path))
            array_push(codes, code);
        free(path);
    }
    fs_names_free(&names);
    put_in_order(codes);
}
