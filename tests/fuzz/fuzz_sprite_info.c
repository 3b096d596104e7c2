/* An Info.xml that is accepted can be animated, and what is written of it reads back the same. */
#include "format/sprite_info.h"
#include "fuzz.h"

#include <stdlib.h>

static void check_animates(const SpriteInfo *info)
{
    for (SpriteState state = 0; state < STATE_COUNT; state++) {
        const Animation *animation = &info->states[sprite_shown_state(info, state)];
        if (animation->effect_frame >= animation->frames ||
            animation_frame_at(animation, animation_effect_ms(animation), false) >= animation->frames ||
            sprite_shown_direction(info, COMPASS_POINTS - 1) >= info->directions)
            abort();
    }
}

static void check_round_trip(const SpriteInfo *info)
{
    Buffer first = {0}, second = {0};
    SpriteInfo again;
    sprite_info_write(info, &first);
    if (!sprite_info_parse(buffer_span(&first), info->kind, &again, NULL))
        abort();
    sprite_info_write(&again, &second);
    if (!span_equal(buffer_span(&first), buffer_span(&second)))
        abort();
    buffer_free(&second);
    buffer_free(&first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++) {
        SpriteInfo info;
        Error error;
        if (sprite_info_parse((Span){data, size}, kind, &info, &error)) {
            check_animates(&info);
            check_round_trip(&info);
        }
    }
    return 0;
}
