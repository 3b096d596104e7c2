#include "resource/decode.h"

/* The nearest frame that is there, the earlier of two. */
static int neighbour_of(const Decode *decode, int index)
{
    for (int distance = 0; distance < decode->count; distance++) {
        if (index - distance >= 0 && decode->files[index - distance].size > 0)
            return index - distance;
        if (index + distance < decode->count && decode->files[index + distance].size > 0)
            return index + distance;
    }
    return index;
}

static bool apply_shape(const Shape *shape, Image *image, Vec2 *anchor, Error *error)
{
    *anchor = shape->has_anchor
                  ? shape->anchor
                  : prefab_anchor(&(PrefabPicture){.flat = shape->flat}, image->width, image->height);
    Vec2 scale = shape->scale.x == 0 && shape->scale.y == 0 ? (Vec2){1, 1} : shape->scale;
    if (scale.x == 1 && scale.y == 1 && shape->turn == 0)
        return true;
    Image transformed;
    if (!image_transform(image, scale, shape->turn, 2 * SPRITE_SIDE_LIMIT, anchor, &transformed, error))
        return false;
    image_free(image);
    *image = transformed;
    return true;
}

static PictureGroup *decode_one(const Shape *shape, Span bytes, Error *error)
{
    Image image = {0};
    Vec2 anchor;
    PictureGroup *group = NULL;
    if (image_decode(bytes, SPRITE_SIDE_LIMIT, &image, error) && apply_shape(shape, &image, &anchor, error))
        group = picture_group_prepare(
            &(PictureSource){&image, (int)lroundf(anchor.x), (int)lroundf(anchor.y)}, 1);
    image_free(&image);
    return group;
}

static void run(Job *job)
{
    Decode *decode = (Decode *)job;
    size_t cost = 0;
    for (int i = 0; i < decode->count && cost <= decode->cost_limit; i += decode->stride) {
        int source = neighbour_of(decode, i);
        decode->groups[i] = decode_one(&decode->shape, buffer_span(&decode->files[source]), &decode->error);
        if (!decode->groups[i]) {
            FrameId id = {decode->first.state, decode->first.direction, source};
            if (decode->is_clip)
                error_write_prefix(&decode->error, "%s", frame_name(id).text);
            decode->failed = true;
            return;
        }
        cost += picture_group_cost(decode->groups[i]);
    }
}

static void discard(Task *task)
{
    Decode *decode = (Decode *)task;
    for (int i = 0; i < decode->count; i++) {
        buffer_free(&decode->files[i]);
        if (decode->groups[i])
            picture_group_free(decode->groups[i]);
    }
    free(decode->files);
    free(decode->groups);
    free(decode);
}

Decode *decode_create(DeliveryResult *result)
{
    Decode *decode = NEW(Decode);
    decode->task = (Task){.job.run = run, .discard = discard};
    decode->is_clip = result->frames.count > 0;
    decode->count = decode->is_clip ? (int)result->frames.count : 1;
    decode->files = NEW_ARRAY(Buffer, decode->count);
    decode->groups = NEW_ARRAY(PictureGroup *, decode->count);
    for (int i = 0; i < decode->count; i++) {
        Buffer *file = decode->is_clip ? &result->frames.items[i] : &result->bytes;
        decode->files[i] = *file;
        *file = (Buffer){0};
    }
    return decode;
}
