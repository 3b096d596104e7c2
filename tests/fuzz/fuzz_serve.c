/*
 * Lines of path, Range, If-Range and If-None-Match, asked of the starter tree. What is promised lies within
 * the body, and no file comes from a path with a dot at the start of a part.
 */
#include "base/fs.h"
#include "base/text.h"
#include "fuzz.h"
#include "res/serve_reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *root = fs_resolve(THRONG_SOURCE "/assets/starter");
    char *text = text_from_span((Span){data, size}), *rest = text;
    ServeRequest request = {.path = strsep(&rest, "\n")};
    request.range = strsep(&rest, "\n");
    request.if_range = strsep(&rest, "\n");
    request.if_none_match = strsep(&rest, "\n");

    ServeReply reply = serve_reply_to(root, &request);
    uint64_t whole = reply.file ? file_size(reply.file) : reply.page.size;
    if (reply.offset > whole || reply.size > whole - reply.offset ||
        (reply.file && strstr(request.path, "/.")))
        abort();
    serve_reply_free(&reply);
    free(text);
    free(root);
    return 0;
}
