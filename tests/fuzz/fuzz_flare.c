/* Flare's text, read as an animation and as a map. There are no mods, so it includes nothing. */
#include "fuzz.h"
#include "res/flare_animation.h"
#include "res/flare_tiles.h"

static void read_as_map(const FlareMods *mods, const FlareText *text)
{
    FlareTilesets tilesets = {0};
    array_push(&tilesets, NEW(FlareTileset));
    tilesets.items[0]->file = text_copy("set");
    FlareTiles tiles;
    Error error;
    if (flare_tiles_read(mods, text, &tilesets, &tiles, &error)) {
        flare_tiles_reach_from(&tiles, 0, 0);
        flare_tiles_widen_gaps(&tiles);
    }
    free(tiles.cells);
    flare_tilesets_free(&tilesets);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FlareMods mods = {0};
    FlareText text;
    Error error;
    if (!flare_text_parse(&mods, (Span){data, size}, &text, &error))
        return 0;
    FlareClip *clip = NEW(FlareClip);
    flare_clip_read(&text, "stance", clip);
    if (clip->frames < 0 || clip->frames > FLARE_FRAME_LIMIT)
        abort();
    free(clip);
    read_as_map(&mods, &text);
    flare_text_free(&text);
    return 0;
}
