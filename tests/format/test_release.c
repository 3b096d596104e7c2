/* Release.xml, the manifest, sprites' tables and keys. */
#include "base/random.h"
#include "base/text.h"
#include "format/release_manifest.h"
#include "format/release_table.h"
#include "support/check.h"

#define HASH "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static ReleaseObject random_object(Random *random)
{
    uint64_t seed = random_next(random);
    return (ReleaseObject){digest_of((Span){(const uint8_t *)&seed, sizeof seed}), 1 + seed % 20000};
}

static void make_keys(PrivateKey *private_key, PublicKey *public_key)
{
    Buffer private_text = {0}, public_text = {0};
    Error error;
    assert_ok(key_generate(&private_text, &public_text, &error), error);
    assert_ok(key_parse_private(buffer_span(&private_text), private_key, &error), error);
    assert_false(key_parse_public(buffer_text(&private_text), public_key, &error));
    assert_contains(error.text, "must stay secret");
    for (size_t i = 0; i < public_text.size; i++) /* as an XML attribute leaves it */
        public_text.data[i] = public_text.data[i] == '\n' ? ' ' : public_text.data[i];
    assert_ok(key_parse_public(buffer_text(&public_text), public_key, &error), error);
    buffer_free(&private_text);
    buffer_free(&public_text);
}

static bool is_accepted(Span text, const PublicKey *key, const Release *original)
{
    Release release;
    bool ok = release_parse(text, &release, NULL) && release_verify(&release, key, NULL);
    if (ok) {
        assert_string_equal(release_name(&release).text, release_name(original).text);
        assert_int_equal(release.serial, original->serial);
    }
    release_free(&release);
    return ok;
}

TEST(no_change_to_a_signed_release_alters_its_meaning)
{
    PrivateKey private_key, other_private;
    PublicKey key, other_key;
    make_keys(&private_key, &key);
    make_keys(&other_private, &other_key);
    Random random = {1};
    Release release = {.serial = 1700000000000, .minimum_client = "1.2"};
    for (int i = 0; i < 2; i++)
        array_push(&release.pages, random_object(&random));
    assert_true(release_sign(&release, &private_key, NULL));
    Buffer text = {0};
    release_write(&release, &text);
    assert_true(is_accepted(buffer_span(&text), &key, &release));
    assert_false(is_accepted(buffer_span(&text), &other_key, &release));
    for (size_t i = 0; i < text.size; i++) {
        text.data[i] ^= 1;
        is_accepted(buffer_span(&text), &key, &release);
        text.data[i] ^= 1;
    }

    Buffer uploaded = {0};
    buffer_printf(&uploaded, "\xEF\xBB\xBF");
    for (size_t i = 0; i < text.size; i++)
        buffer_printf(&uploaded, text.data[i] == '\n' ? "\r%c" : "%c", text.data[i]);
    assert_true(is_accepted(buffer_span(&uploaded), &key, &release));
    buffer_free(&uploaded);
    buffer_free(&text);
    release_free(&release);
}

TEST(faulty_version_files_are_explained)
{
    static const char *const cases[][2] = {
        {"<html/>", "Release"},
        {"<Release Version='2' Serial='1'/>", "ersion"},
        {"<Release Version='1'/>", "Serial must be"},
        {"<Release Version='1' Serial='1' MinimumClient='soon'/>", "MinimumClient must be"},
        {"<Release Version='1' Serial='1' Signature='00'/>", "128 hexadecimal digits"},
        {"<Release Version='1' Serial='1'>\n<Page Hash='../x' Size='1'/></Release>", "line 2"},
        {"<Release Version='1' Serial='1'><Page Hash='" HASH "' Size='60000000'/>"
         "<Page Hash='" HASH "' Size='60000000'/></Release>",
         "over the limit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Release release;
        Error error;
        assert_false(release_parse(span_of_text(cases[i][0]), &release, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(versions_sort_by_number)
{
    static const char *const rising[] = {"0.0.9", "0.1", "0.9.99", "0.10.0", "1", "1.0.1"};
    static const char *const wrong[] = {"", "1.", "1..2", "1.2.3.4", "v1", "1.2-beta", "1234567"};
    int64_t last = -1, rank;
    for (size_t i = 0; i < COUNT_OF(rising); i++, last = rank)
        assert_true(release_rank_version(rising[i], &rank) && rank > last);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(release_rank_version(wrong[i], &rank));
}

static void add_code(Manifest *manifest, int code)
{
    Random random = {(uint64_t)code};
    array_push(manifest, (ManifestEntry){text_format("Sprite/%d", code), random_object(&random), 750000,
                                         .is_sprite = true, .required = code % 3 == 0});
}

/* Checks that the pages read back as the manifest. */
static Release paginate(Manifest *manifest)
{
    Release release = {.serial = 1};
    Manifest again = {0};
    Buffer page = {0};
    Error error;
    manifest_sort(manifest);
    for (size_t next = 0; next < manifest->count; page.size = 0) {
        next = manifest_write_page(manifest, next, &page);
        array_push(&release.pages, release_object_of(buffer_span(&page)));
        assert_ok(manifest_read_page(&again, buffer_span(&page), &error), error);
    }
    assert_int_equal(again.count, manifest->count);
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        const ManifestEntry *read = manifest_find(&again, entry->path);
        assert_memory_equal(&read->object, &entry->object, sizeof entry->object);
        assert_true(read->frame_bytes == entry->frame_bytes && read->required == entry->required);
    }
    manifest_free(&again);
    buffer_free(&page);
    return release;
}

static uint64_t bytes_to_fetch(const Release *release, const Release *cached)
{
    uint64_t bytes = 0;
    ARRAY_EACH (const ReleaseObject, page, &release->pages) {
        bool is_cached = false;
        ARRAY_EACH (const ReleaseObject, old, &cached->pages)
            is_cached |= digest_equal(&old->digest, &page->digest);
        bytes += is_cached ? 0 : page->size;
    }
    Buffer text = {0};
    release_write(release, &text);
    bytes += text.size;
    buffer_free(&text);
    return bytes;
}

TEST(the_manifest_of_5000_codes_is_small_and_a_new_code_costs_a_little_of_it)
{
    Manifest manifest = {0};
    for (int code = 0; code < 5000; code++)
        add_code(&manifest, code);
    Release before = paginate(&manifest);
    assert_in_range(bytes_to_fetch(&before, &(Release){0}), 1, 260000);
    assert_in_range(bytes_to_fetch(&before, &before), 1, 4000);
    add_code(&manifest, 10000); /* which sorts near the front */
    Release after = paginate(&manifest);
    assert_in_range(bytes_to_fetch(&after, &before), 1, 32000);
    release_free(&before);
    release_free(&after);
    manifest_free(&manifest);
}

static void check_refused(const char *first, const char *second, uint64_t size, const char *cause)
{
    ManifestEntry entries[] = {{.path = text_copy(first)}, {.path = text_copy(second), .object.size = size}};
    Manifest read = {0};
    Buffer page = {0};
    Error error;
    manifest_write_page(&(Manifest){entries, 2, 2}, 0, &page);
    assert_false(manifest_read_page(&read, buffer_span(&page), &error));
    assert_contains(error.text, cause);
    manifest_free(&read);
    buffer_free(&page);
    free(entries[0].path);
    free(entries[1].path);
}

TEST(a_manifest_cannot_name_anything_outside_the_tree)
{
    static const char *const paths[] = {"../x", "/etc/x",   "b/../../x", "b\\..\\x", "C:x",
                                        "b//x", "b/.git/x", "b\nx",      ""};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        check_refused("!", paths[i], 1, "not a path inside the tree");
    check_refused("a", "a", 1, "entry 2: 'a' is out of order");
    check_refused("a", "b", RELEASE_OBJECT_LIMIT + 1, "over the limit");
}

static void check_table_round_trip(Random *random)
{
    enum { MOST = 40 };
    PackFrame frames[MOST];
    ReleaseObject noise[MOST];
    int count = 1 + random_below(random, MOST);
    for (int i = 0; i < count; i++) {
        noise[i] = random_object(random);
        frames[i] = (PackFrame){{random_below(random, 6), random_below(random, 200), i},
                                {noise[i].digest.bytes, 1 + noise[i].size % sizeof(Digest)}};
    }
    Buffer zip = {0}, bytes = {0};
    PackTable table, read;
    Error error;
    assert_ok(pack_write(frames, count, &zip, &error), error);
    assert_ok(pack_table_make(span_of_text("<Sprite/>"), buffer_span(&zip), &table, &error), error);
    pack_table_write(&table, &bytes);
    assert_ok(pack_table_parse(buffer_span(&bytes), &read, &error), error);
    assert_string_equal(buffer_text(&read.info), "<Sprite/>");
    for (int i = 0; i < count; i++) {
        const TableFrame *frame = pack_table_find(&read, frames[i].id);
        Span stored = {zip.data + frame->range.start, frame->range.end - frame->range.start};
        assert_true(span_equal(stored, frames[i].png) && table_frame_matches(frame, stored));
        zip.data[frame->range.start] ^= 1;
        assert_false(table_frame_matches(frame, stored));
    }
    pack_table_free(&read);

    table.pack.size = pack_table_frame_bytes(&table) - 1;
    bytes.size = 0;
    pack_table_write(&table, &bytes);
    assert_false(pack_table_parse(buffer_span(&bytes), &read, &error));
    assert_contains(error.text, "damaged near byte");
    pack_table_free(&table);
    buffer_free(&bytes);
    buffer_free(&zip);
}

TEST(a_table_verifies_each_frame_on_its_own)
{
    for (uint64_t seed = 0; seed < 50; seed++)
        check_table_round_trip(&(Random){seed});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_change_to_a_signed_release_alters_its_meaning),
        cmocka_unit_test(faulty_version_files_are_explained),
        cmocka_unit_test(versions_sort_by_number),
        cmocka_unit_test(the_manifest_of_5000_codes_is_small_and_a_new_code_costs_a_little_of_it),
        cmocka_unit_test(a_manifest_cannot_name_anything_outside_the_tree),
        cmocka_unit_test(a_table_verifies_each_frame_on_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
