/* A file of the disk cache. Whatever is in it, a read gives only blocks that fit their checksums. */
#include "base/fs.h"
#include "base/text.h"
#include "delivery/block_file.h"
#include "fuzz.h"

#include <assert.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HEADER_SIZE = 256, SUM_SIZE = 4, BLOCKS_TRIED = 16 };

static void check_blocks(const char *path, Span file, const Version *version, const bool *present)
{
    for (uint64_t i = 0; i < MIN_OF(block_count(version->size), BLOCKS_TRIED); i++) {
        uint8_t block[BLOCK_SIZE];
        ByteRange range = {i * BLOCK_SIZE, MIN_OF((i + 1) * BLOCK_SIZE, version->size)};
        if (block_file_read(path, version, range, block) != BLOCKS_DONE)
            continue;
        uint64_t sum = bytes_load_le(file.data + HEADER_SIZE + i * SUM_SIZE, SUM_SIZE);
        assert(present[i] && block_checksum((Span){block, range.end - range.start}) == sum);
        BlockOutcome struck = block_file_write(path, version, range, NULL, NULL);
        assert(struck == BLOCKS_DONE && block_file_read(path, version, range, block) == BLOCKS_GONE);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* No fuzzer would guess the header's checksum, behind which all else lies. */
    uint8_t *bytes = memory_copy(data, size);
    Span covered = {bytes, HEADER_SIZE - SUM_SIZE};
    if (size >= HEADER_SIZE)
        bytes_store_le(bytes + covered.size, block_checksum(covered), SUM_SIZE);
    int descriptor = memfd_create("cache", MFD_CLOEXEC);
    ssize_t written = write(descriptor, bytes, size);
    assert(written == (ssize_t)size);
    char *path = text_format("/proc/self/fd/%d", descriptor);

    Version version;
    bool *present = NULL;
    if (block_file_load(path, &version, &present) == BLOCKS_DONE)
        check_blocks(path, (Span){bytes, size}, &version, present);
    free(present);
    free(path);
    close(descriptor);
    free(bytes);
    return 0;
}
