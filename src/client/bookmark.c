#include "client/bookmark.h"

#include "base/fs.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/system.h"
#include "base/text.h"
#include "format/xml.h"

enum { BOOKMARK_VERSION = 1, BOOKMARK_LIMIT = 64 * 1024 };

struct Bookmark {
    Job job;
    char *path;
    Profile profile;
    bool unreadable, unsaved;

    Jobs *writer;
    bool writing;
    Buffer text; /* these two are the writer's while it is writing */
    bool failure_reported;
};

bool bookmark_parse(Span bytes, Profile *profile, Error *error)
{
    XmlNode *root = xml_parse(bytes, error);
    const XmlNode *node = root ? xml_require(root, "Bookmark", error) : NULL;
    Profile read = *profile;
    bool ok = node && xml_check_version(node, BOOKMARK_VERSION, error) &&
              xml_get_text(node, "Scene", read.scene, sizeof read.scene, error) &&
              xml_get_float(node, "X", -WORLD_EXTENT, WORLD_EXTENT, &read.position.x, error) &&
              xml_get_float(node, "Y", -WORLD_EXTENT, WORLD_EXTENT, &read.position.y, error) &&
              xml_get_int(node, "Code", -1, SPRITE_CODE_LIMIT, &read.code, error);
    xml_free(root);
    read.has_position = read.scene[0];
    if (ok)
        *profile = read;
    return ok;
}

static void compose(Bookmark *bookmark)
{
    const Profile *profile = &bookmark->profile;
    Buffer *out = &bookmark->text;
    out->size = 0;
    buffer_printf(out, "<Bookmark Version=\"%d\"", BOOKMARK_VERSION);
    xml_put_attribute(out, "Scene", profile->scene);
    buffer_printf(out, " X=\"%.2f\" Y=\"%.2f\" Code=\"%d\"/>\n", profile->position.x, profile->position.y,
                  profile->code);
    bookmark->unsaved = false;
}

static void write_text(Job *job)
{
    Bookmark *bookmark = (Bookmark *)job;
    Error error;
    bool ok = fs_write(bookmark->path, buffer_span(&bookmark->text), FS_DURABLE | FS_PRIVATE, &error);
    if (!ok && !bookmark->failure_reported)
        log_warning("cannot save where you are: %s", error.text);
    bookmark->failure_reported = !ok;
}

/* The same however the folder or the URL was spelled. */
static char *path_for(const char *source)
{
    char *folder = strstr(source, "://") ? NULL : fs_resolve(source);
    Span identity = span_of_text(folder ? folder : source);
    identity.size -= identity.size > 0 && identity.data[identity.size - 1] == '/';
    Digest digest = digest_of(identity);
    char *name = text_format("bookmarks/%.16s.xml", digest_to_text(&digest).text);
    char *path = system_path(SYSTEM_DATA, name);
    free(name);
    free(folder);
    return path;
}

static bool load(Bookmark *bookmark, Error *error)
{
    if (!fs_read(bookmark->path, BOOKMARK_LIMIT, &bookmark->text, error))
        return false;
    return bookmark_parse(buffer_span(&bookmark->text), &bookmark->profile, error) ||
           error_prefix(error, "%s", bookmark->path);
}

Bookmark *bookmark_open(const char *source)
{
    Bookmark *bookmark = NEW(Bookmark);
    *bookmark = (Bookmark){.job.run = write_text,
                           .path = path_for(source),
                           .profile.code = -1,
                           .writer = jobs_create("bookmark", 1)};
    Error error;
    bookmark->unreadable = fs_is_file(bookmark->path) && !load(bookmark, &error);
    if (bookmark->unreadable)
        log_warning("%s. Nothing is saved until it is mended or removed", error.text);
    return bookmark;
}

void bookmark_close(Bookmark *bookmark)
{
    if (!bookmark)
        return;
    if (bookmark->writing && jobs_cancel(bookmark->writer, &bookmark->job))
        bookmark->unsaved = true;
    jobs_destroy(bookmark->writer, NULL);
    if (bookmark->unsaved) {
        compose(bookmark);
        write_text(&bookmark->job);
    }
    buffer_free(&bookmark->text);
    free(bookmark->path);
    free(bookmark);
}

const Profile *bookmark_profile(const Bookmark *bookmark)
{
    return &bookmark->profile;
}

static bool is_same(const Profile *a, const Profile *b)
{
    return text_equal(a->scene, b->scene) && a->position.x == b->position.x &&
           a->position.y == b->position.y && a->code == b->code;
}

void bookmark_set(Bookmark *bookmark, const Profile *profile)
{
    if (bookmark->unreadable)
        return;
    bookmark->unsaved |= !is_same(profile, &bookmark->profile);
    bookmark->profile = *profile;
    if (jobs_poll(bookmark->writer))
        bookmark->writing = false;
    if (bookmark->unsaved && !bookmark->writing) {
        compose(bookmark);
        bookmark->writing = true;
        jobs_submit(bookmark->writer, &bookmark->job);
    }
}
