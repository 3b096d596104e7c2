#include "delivery/code_watch.h"

#include "base/path.h"
#include "base/text.h"
#include "delivery/plain.h"

static int compare_codes(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* `found` is in any order, and is freed. */
static void post(CodeWatch *watch, Codes *found)
{
    Codes codes = {0};
    array_sort(found, compare_codes);
    ARRAY_EACH (const int, code, found)
        codes_add(&codes, *code);
    array_free(found);
    if (!span_equal((Span){(const uint8_t *)codes.items, codes.count * sizeof(int)},
                    (Span){(const uint8_t *)watch->codes.items, watch->codes.count * sizeof(int)}))
        mailbox_post_codes(watch->wants->mailbox, &codes);
    array_free(&watch->codes);
    watch->codes = codes;
    watch->has_answer = true;
}

static void follow_listing(CodeWatch *watch)
{
    if (plain_claim_listing(&watch->listing, watch->wants->assets, sprite_kind_name(KIND_SPRITE)))
        watch->generation = 0;
    const Asset *asset = watch->listing.asset;
    FsNames names = {0};
    Codes found = {0};
    if (watch->generation != asset->generation &&
        (plain_read_listing(&watch->listing, &names) || asset->outcome == TREE_MISSING)) {
        watch->generation = asset->generation;
        ARRAY_EACH (char *, name, &names) {
            int code;
            (*name)[strcspn(*name, "/")] = '\0';
            if (sprite_code_parse(*name, &code))
                array_push(&found, code);
        }
        post(watch, &found);
    }
    watch->has_answer |= claim_has_failed(&watch->listing);
    fs_names_free(&names);
}

static void follow_release(CodeWatch *watch, const Manifest *manifest)
{
    Codes found = {0};
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        int code;
        if (entry->is_sprite && text_starts_with(entry->path, sprite_kind_name(KIND_SPRITE)) &&
            sprite_code_parse(path_name(entry->path), &code))
            array_push(&found, code);
    }
    post(watch, &found);
}

static void advance(Task *task)
{
    CodeWatch *watch = (CodeWatch *)task;
    const Catalog *catalog = &watch->wants->catalog;
    if (catalog->kind == CATALOG_PLAIN) {
        follow_listing(watch);
    } else if (catalog->kind != CATALOG_UNKNOWN) {
        claim_release(&watch->listing);
        follow_release(watch, &catalog->manifest);
    }
}

void code_watch_start(CodeWatch *watch, Wants *wants)
{
    watch->task = (Task){.tasks = &wants->assets->tasks, .advance = advance, .priority = PRIORITY_VIEW};
    watch->wants = wants;
    watch->listing.task = &watch->task;
    task_wake(&watch->task);
}

void code_watch_stop(CodeWatch *watch)
{
    claim_release(&watch->listing);
    task_stop(&watch->task);
    array_free(&watch->codes);
}
