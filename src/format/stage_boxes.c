#include "format/stage_boxes.h"

/* Cells of 256 pixels, then four times as large at each level; the last holds any object. */
enum { LEVELS = 11, FINEST_SHIFT = 8, LEVEL_STEP = 2 };

typedef struct Level {
    size_t object_count;
    int side_bits; /* the grid has 1 << side_bits cells a side */
    size_t first_bucket;
} Level;

struct StageBoxes {
    const StageObject *objects;
    Level levels[LEVELS];
    uint32_t *bucket_starts; /* into `members`, with one more for the end */
    uint32_t *members;
};

static int shift_of(int level)
{
    return FINEST_SHIFT + level * LEVEL_STEP;
}

static int level_of(Rect bounds)
{
    int side = MAX_OF(bounds.width, bounds.height);
    int level = 0;
    while (level < LEVELS - 1 && side > 1 << shift_of(level))
        level++;
    return level;
}

/* The offset makes every coordinate positive, so that the shift rounds down. */
static uint64_t cell_of(int64_t coordinate, int level)
{
    return (uint64_t)(coordinate + (INT64_C(1) << 40)) >> shift_of(level);
}

static size_t bucket_at(const Level *level, uint64_t column, uint64_t row)
{
    uint64_t mask = (UINT64_C(1) << level->side_bits) - 1;
    return level->first_bucket + (size_t)((row & mask) << level->side_bits | (column & mask));
}

static size_t bucket_of(const StageBoxes *boxes, Rect bounds)
{
    int level = level_of(bounds);
    return bucket_at(&boxes->levels[level], cell_of(bounds.x, level), cell_of(bounds.y, level));
}

StageBoxes *stage_boxes_create(const StageObject *objects, size_t count)
{
    StageBoxes *boxes = NEW(StageBoxes);
    boxes->objects = objects;
    for (size_t i = 0; i < count; i++)
        boxes->levels[level_of(objects[i].bounds)].object_count += !rect_is_empty(objects[i].bounds);

    size_t bucket_count = 0;
    for (Level *level = boxes->levels; level < boxes->levels + LEVELS; level++) {
        while ((size_t)2 << 2 * level->side_bits < level->object_count)
            level->side_bits++;
        level->first_bucket = bucket_count;
        bucket_count += (size_t)1 << 2 * level->side_bits;
    }

    /* A counting sort. Each bucket's start begins at its end, and moves down as the bucket is filled. */
    uint32_t *starts = boxes->bucket_starts = NEW_ARRAY(uint32_t, bucket_count + 1);
    for (size_t i = 0; i < count; i++)
        starts[bucket_of(boxes, objects[i].bounds)] += !rect_is_empty(objects[i].bounds);
    for (size_t bucket = 1; bucket <= bucket_count; bucket++)
        starts[bucket] += starts[bucket - 1];
    boxes->members = NEW_ARRAY(uint32_t, starts[bucket_count]);
    for (size_t i = count; i-- > 0;) {
        if (!rect_is_empty(objects[i].bounds))
            boxes->members[--starts[bucket_of(boxes, objects[i].bounds)]] = (uint32_t)i;
    }
    return boxes;
}

void stage_boxes_destroy(StageBoxes *boxes)
{
    if (!boxes)
        return;
    free(boxes->bucket_starts);
    free(boxes->members);
    free(boxes);
}

static void find_in_level(const StageBoxes *boxes, int number, Rect area, StageObjects *found)
{
    const Level *level = &boxes->levels[number];
    uint64_t side = UINT64_C(1) << level->side_bits;
    /* An object reaches into the next cell, so the search starts one earlier. No bucket is visited twice. */
    uint64_t left = cell_of(area.x, number) - 1;
    uint64_t top = cell_of(area.y, number) - 1;
    uint64_t columns = MIN_OF(cell_of((int64_t)area.x + area.width, number) - left + 1, side);
    uint64_t rows = MIN_OF(cell_of((int64_t)area.y + area.height, number) - top + 1, side);

    for (uint64_t row = top; row < top + rows; row++) {
        for (uint64_t column = left; column < left + columns; column++) {
            const uint32_t *start = &boxes->bucket_starts[bucket_at(level, column, row)];
            for (uint32_t i = start[0]; i < start[1]; i++) {
                const StageObject *object = &boxes->objects[boxes->members[i]];
                if (rect_overlaps(object->bounds, area))
                    array_push(found, object);
            }
        }
    }
}

void stage_boxes_find(const StageBoxes *boxes, Rect area, StageObjects *found)
{
    for (int level = 0; level < LEVELS && !rect_is_empty(area); level++) {
        if (boxes->levels[level].object_count > 0)
            find_in_level(boxes, level, area, found);
    }
}
