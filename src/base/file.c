#include "base/file.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct File {
    int descriptor;
    char *path;
};

File *file_open(const char *path, FileMode mode, Error *error)
{
    static const int flags[] = {
        [FILE_READ] = O_RDONLY,
        [FILE_UPDATE] = O_RDWR | O_CREAT,
        [FILE_CREATE] = O_RDWR | O_CREAT | O_EXCL,
        [FILE_CREATE_PRIVATE] = O_RDWR | O_CREAT | O_EXCL,
    };
    int descriptor =
        open(path, flags[mode] | O_CLOEXEC | O_NONBLOCK, mode == FILE_CREATE_PRIVATE ? 0600 : 0666);
    if (descriptor < 0) {
        error_write_system(error, path);
        return NULL;
    }
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor);
        error_write(error, "%s: not a file", path);
        return NULL;
    }
    File *file = NEW(File);
    *file = (File){descriptor, text_copy(path)};
    return file;
}

void file_close(File *file)
{
    if (!file)
        return;
    close(file->descriptor);
    free(file->path);
    free(file);
}

uint64_t file_size(const File *file)
{
    struct stat status;
    return fstat(file->descriptor, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool file_read(File *file, uint64_t offset, void *data, size_t size, Error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(file->descriptor, (char *)data + done, size - done, (off_t)(offset + done));
        if (count == 0)
            return error_set(error, "%s: ends sooner than expected", file->path);
        if (count < 0 && errno != EINTR)
            return error_from_system(error, file->path);
        done += (size_t)MAX_OF(count, 0);
    }
    return true;
}

bool file_write(File *file, uint64_t offset, Span bytes, Error *error)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count =
            pwrite(file->descriptor, bytes.data + done, bytes.size - done, (off_t)(offset + done));
        if (count < 0 && errno != EINTR)
            return error_from_system(error, file->path);
        done += (size_t)MAX_OF(count, 0);
    }
    return true;
}

bool file_sync(File *file, Error *error)
{
    return fdatasync(file->descriptor) == 0 || error_from_system(error, file->path);
}

bool file_lock(File *file, FileLock lock, bool wait)
{
    static const int operations[] = {
        [FILE_UNLOCKED] = LOCK_UN, [FILE_SHARED] = LOCK_SH, [FILE_EXCLUSIVE] = LOCK_EX};
    while (flock(file->descriptor, operations[lock] | (wait ? 0 : LOCK_NB)) != 0)
        if (errno != EINTR)
            return false;
    return true;
}
