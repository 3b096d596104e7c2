#include "res/tree_cache.h"

#include "base/crypto.h"
#include "base/fs.h"
#include "base/system.h"
#include "base/text.h"

char *tree_cache_path(const char *purpose, const char *tree)
{
    char *real = fs_resolve(tree);
    Digest digest = digest_of(span_of_text(real ? real : tree));
    char *name = text_format("%s/%.32s", purpose, digest_to_text(&digest).text);
    char *path = system_path(SYSTEM_CACHE, name);
    free(name);
    free(real);
    return path;
}
