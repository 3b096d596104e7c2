#include "render_peers.h"

#include "base/team.h"
#include "base/text.h"
#include "gfx/pixel.h"
#include "support/check.h"

#include <SDL.h>
#include <SDL_image.h>
#include <pixman.h>
#include <zip.h>

typedef struct Trimmed {
    Image image;
    int left, top; /* from the anchor */
} Trimmed;

struct PixmanPeer {
    const Art *art;
    Team *team;
    Image screen;
    Trimmed *frames;
    pixman_image_t **sources; /* of every frame for every thread, since pixman's images cannot be shared */
    const Placed *crowd;
    size_t count;
};

static Trimmed trim(const ArtFrame *frame)
{
    Rect visible = image_visible_bounds(&frame->image);
    Trimmed trimmed = {image_crop(&frame->image, visible), visible.x - frame->anchor_x,
                       visible.y - frame->anchor_y};
    for (int i = 0; i < visible.width * visible.height; i++)
        trimmed.image.pixels[i] = pixel_of(trimmed.image.pixels[i]);
    return trimmed;
}

static pixman_image_t *wrap(const Image *image, pixman_format_code_t format)
{
    return pixman_image_create_bits(format, image->width, image->height, image->pixels,
                                    image->width * (int)sizeof(Color));
}

PixmanPeer *pixman_peer_create(const Art *art, int threads)
{
    PixmanPeer *peer = NEW(PixmanPeer);
    size_t count = art->frames.count;
    *peer = (PixmanPeer){
        .art = art,
        .team = team_create(threads),
        .screen = image_create(SCREEN_WIDTH, SCREEN_HEIGHT),
        .frames = NEW_ARRAY(Trimmed, count),
        .sources = NEW_ARRAY(pixman_image_t *, count * (size_t)threads),
    };
    for (size_t i = 0; i < count; i++)
        peer->frames[i] = trim(&art->frames.items[i]);
    for (size_t i = 0; i < count * (size_t)threads; i++)
        peer->sources[i] = wrap(&peer->frames[i % count].image, PIXMAN_a8r8g8b8);
    return peer;
}

void pixman_peer_destroy(PixmanPeer *peer)
{
    for (size_t i = 0; i < peer->art->frames.count * (size_t)team_size(peer->team); i++)
        pixman_image_unref(peer->sources[i]);
    for (size_t i = 0; i < peer->art->frames.count; i++)
        image_free(&peer->frames[i].image);
    team_destroy(peer->team);
    image_free(&peer->screen);
    free(peer->sources);
    free(peer->frames);
    free(peer);
}

static void draw_strip(void *context, size_t thread)
{
    PixmanPeer *peer = context;
    int height = SCREEN_HEIGHT / team_size(peer->team);
    int top = (int)thread * height;
    Image strip = {SCREEN_WIDTH, height, image_row(&peer->screen, top)};
    pixman_fill(strip.pixels, SCREEN_WIDTH, 32, 0, 0, SCREEN_WIDTH, height, SCREEN_BACKGROUND);
    pixman_image_t *target = wrap(&strip, PIXMAN_x8r8g8b8);
    for (const Placed *placed = peer->crowd; placed < peer->crowd + peer->count; placed++) {
        size_t index = art_frame_index(peer->art, placed);
        const Trimmed *frame = &peer->frames[index];
        int y = placed->y + frame->top - top;
        if (y < height && y + frame->image.height > 0)
            pixman_image_composite32(PIXMAN_OP_OVER, peer->sources[thread * peer->art->frames.count + index],
                                     NULL, target, 0, 0, 0, 0, placed->x + frame->left, y, frame->image.width,
                                     frame->image.height);
    }
    pixman_image_unref(target);
}

const Image *pixman_peer_draw(PixmanPeer *peer, const Placed *crowd, size_t count)
{
    peer->crowd = crowd;
    peer->count = count;
    team_run(peer->team, (size_t)team_size(peer->team), draw_strip, peer);
    return &peer->screen;
}

struct SdlPeer {
    const Art *art;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture **textures;
};

SdlPeer *sdl_peer_create(const Art *art)
{
    SdlPeer *peer = NEW(SdlPeer);
    peer->art = art;
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    peer->window = SDL_CreateWindow("A texture a frame", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0);
    peer->renderer = SDL_CreateRenderer(peer->window, -1, SDL_RENDERER_ACCELERATED);
    if (!peer->renderer)
        fail_msg("%s", SDL_GetError());
    peer->textures = NEW_ARRAY(SDL_Texture *, art->frames.count);
    for (size_t i = 0; i < art->frames.count; i++) {
        const Image *image = &art->frames.items[i].image;
        peer->textures[i] = SDL_CreateTexture(peer->renderer, SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STATIC, image->width, image->height);
        SDL_UpdateTexture(peer->textures[i], NULL, image->pixels, image->width * (int)sizeof(Color));
        SDL_SetTextureBlendMode(peer->textures[i], SDL_BLENDMODE_BLEND);
    }
    return peer;
}

void sdl_peer_destroy(SdlPeer *peer)
{
    SDL_DestroyRenderer(peer->renderer);
    SDL_DestroyWindow(peer->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(peer->textures);
    free(peer);
}

int sdl_peer_draw(SdlPeer *peer, const Placed *crowd, size_t count)
{
    SDL_RenderClear(peer->renderer);
    int calls = 0;
    for (size_t i = 0, previous = SIZE_MAX; i < count; i++) {
        size_t index = art_frame_index(peer->art, &crowd[i]);
        const ArtFrame *frame = &peer->art->frames.items[index];
        SDL_Rect place = {crowd[i].x - frame->anchor_x, crowd[i].y - frame->anchor_y, frame->image.width,
                          frame->image.height};
        SDL_RenderCopy(peer->renderer, peer->textures[index], NULL, &place);
        calls += index != previous;
        previous = index;
    }
    SDL_RenderPresent(peer->renderer);
    return calls;
}

static void decode_pack(void *tree, size_t code)
{
    char *path = text_format("%s/Sprite/%zu/Body.zip", (const char *)tree, code);
    zip_t *zip = zip_open(path, ZIP_RDONLY, NULL);
    assert_non_null(zip);
    Buffer png = {0};
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); index++) {
        zip_stat_t entry;
        assert_int_equal(zip_stat_index(zip, index, 0, &entry), 0);
        buffer_reserve(&png, entry.size);
        zip_file_t *file = zip_fopen_index(zip, index, 0);
        assert_int_equal(zip_fread(file, png.data, entry.size), entry.size);
        zip_fclose(file);
        SDL_Surface *frame = IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)entry.size), 1);
        assert_non_null(frame);
        SDL_FreeSurface(frame);
    }
    buffer_free(&png);
    zip_discard(zip);
    free(path);
}

void whole_pack_peer_decode(const char *tree, int code_count, int threads)
{
    IMG_Init(IMG_INIT_PNG);
    Team *team = team_create(threads);
    team_run(team, (size_t)code_count, decode_pack, (void *)tree);
    team_destroy(team);
}
