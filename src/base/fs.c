#include "base/fs.h"

#include "base/file.h"
#include "base/path.h"
#include "base/random.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WALK_DEPTH_LIMIT = 24 };

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

static uint64_t identity_of(const struct stat *status)
{
    const uint64_t facts[] = {status->st_ino, status->st_size, nanoseconds(status->st_mtim),
                              nanoseconds(status->st_ctim)};
    uint64_t identity = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        identity = random_next(&(Random){identity ^ facts[i]});
    return identity;
}

FsInfo fs_info(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FsInfo){0};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return (FsInfo){.is_link = true};
    return (FsInfo){
        .kind = S_ISREG(status.st_mode)   ? FS_FILE
                : S_ISDIR(status.st_mode) ? FS_FOLDER
                                          : FS_OTHER,
        .is_link = is_link,
        .size = (uint64_t)status.st_size,
        .size_on_disk = (uint64_t)status.st_blocks * 512,
        .modified_ns = nanoseconds(status.st_mtim),
        .identity = identity_of(&status),
    };
}

bool fs_is_file(const char *path)
{
    return fs_info(path).kind == FS_FILE;
}

bool fs_is_folder(const char *path)
{
    return fs_info(path).kind == FS_FOLDER;
}

char *fs_resolve(const char *path)
{
    return realpath(path, NULL);
}

bool fs_read(const char *path, size_t limit, Buffer *bytes, Error *error)
{
    bytes->size = 0;
    File *file = file_open(path, FILE_READ, error);
    if (!file)
        return false;
    uint64_t size = file_size(file);
    bool ok = size <= limit ? file_read(file, 0, buffer_extend(bytes, size), size, error)
                            : error_set(error, "%s: %s is over the limit of %s", path,
                                        text_of_size(size).text, text_of_size(limit).text);
    file_close(file);
    if (!ok)
        bytes->size = 0;
    return ok;
}

/* A dotfile, so that what a kill leaves behind is never served or published. */
static char *draft_path(const char *folder)
{
    uint64_t unique = 0;
    while (getrandom(&unique, sizeof unique, 0) < 0 && errno == EINTR)
        continue;
    return text_format("%s/.draft-%016" PRIx64, folder, unique);
}

static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static bool write_draft(const char *draft, Span bytes, unsigned flags, Error *error)
{
    File *file = file_open(draft, flags & FS_PRIVATE ? FILE_CREATE_PRIVATE : FILE_CREATE, error);
    bool ok = file && file_write(file, 0, bytes, error) && (!(flags & FS_DURABLE) || file_sync(file, error));
    file_close(file);
    return ok;
}

static bool put_in_place(const char *draft, const char *path, unsigned flags)
{
    if (renameat2(AT_FDCWD, draft, AT_FDCWD, path, flags & FS_NEW ? RENAME_NOREPLACE : 0) == 0)
        return true;
    return errno == EINVAL && link(draft, path) == 0 && unlink(draft) == 0; /* NFS takes no flags */
}

bool fs_write(const char *path, Span bytes, unsigned flags, Error *error)
{
    char *folder = path_folder(path);
    char *draft = draft_path(folder);
    bool ok = fs_make_folders(folder, error);
    if (ok) {
        ok = write_draft(draft, bytes, flags, NULL) && put_in_place(draft, path, flags);
        if (!ok) {
            error_write_system(error, path); /* the user knows nothing of the draft */
            unlink(draft);
        } else if (flags & FS_DURABLE) {
            sync_folder(folder);
        }
    }
    free(draft);
    free(folder);
    return ok;
}

bool fs_make_folders(const char *path, Error *error)
{
    if (fs_is_folder(path))
        return true;
    char *parent = path_folder(path);
    bool ok = text_equal(parent, path) || fs_make_folders(parent, error);
    free(parent);
    if (!ok || mkdir(path, 0777) == 0)
        return ok;
    if (errno != EEXIST)
        return error_from_system(error, path);
    return fs_is_folder(path) || error_set(error, "%s: not a folder", path);
}

char *fs_make_temporary_folder(Error *error)
{
    const char *parent = getenv("TMPDIR");
    char *path = path_join(parent && *parent ? parent : "/tmp", "throng-XXXXXX");
    if (mkdtemp(path))
        return path;
    error_write_system(error, path);
    free(path);
    return NULL;
}

bool fs_rename(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || error_from_system(error, to);
}

bool fs_remove(const char *path, Error *error)
{
    return remove(path) == 0 || errno == ENOENT || error_from_system(error, path);
}

bool fs_remove_tree(const char *path, Error *error)
{
    FsInfo info = fs_info(path);
    FsNames names = {0};
    bool ok = info.kind != FS_FOLDER || info.is_link || fs_list(path, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *child = path_join(path, names.items[i]);
        ok = fs_remove_tree(child, error);
        free(child);
    }
    fs_names_free(&names);
    return ok && fs_remove(path, error);
}

void fs_touch(const char *path)
{
    utimensat(AT_FDCWD, path, NULL, 0);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(FsNames *names, size_t first)
{
    if (names->count > first)
        qsort(names->items + first, names->count - first, sizeof *names->items, compare_names);
}

bool fs_list(const char *folder, FsNames *names, Error *error)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return error_from_system(error, folder);
    size_t first = names->count;
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)); errno = 0)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            array_push(names, text_copy(entry->d_name));
    bool ok = errno == 0 || error_from_system(error, folder);
    closedir(listing);
    sort_from(names, first);
    return ok;
}

static bool walk(const char *folder, const char *relative, int depth, FsNames *paths, Error *error)
{
    if (depth > WALK_DEPTH_LIMIT)
        return error_set(error, "%s: folders nest more than %d deep; do links form a loop?", folder,
                         WALK_DEPTH_LIMIT);
    FsNames names = {0};
    bool ok = fs_list(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (names.items[i][0] == '.')
            continue;
        char *child = path_join(folder, names.items[i]);
        char *child_relative = path_join(relative, names.items[i]);
        FsKind kind = fs_info(child).kind;
        if (kind == FS_FOLDER)
            ok = walk(child, child_relative, depth + 1, paths, error);
        else if (kind == FS_FILE)
            array_push(paths, text_copy(child_relative));
        free(child_relative);
        free(child);
    }
    fs_names_free(&names);
    return ok;
}

bool fs_walk(const char *root, FsNames *paths, Error *error)
{
    size_t first = paths->count;
    bool ok = walk(root, "", 0, paths, error);
    sort_from(paths, first);
    return ok;
}

void fs_names_free(FsNames *names)
{
    ARRAY_EACH (char *, name, names)
        free(*name);
    array_free(names);
}
