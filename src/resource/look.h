/* One edition of a sprite: its Info.xml and its clips, with the nearest standing in for one that is not
 * there. */
#pragma once

#include "resource/shelf.h"

typedef struct Look Look;

Look *look_create(Shelf *shelf, Delivery *delivery, const SpriteInfo *info, uint64_t edition);
/* Takes NULL. */
void look_destroy(Look *look);

const SpriteInfo *look_info(const Look *look);
uint64_t look_edition(const Look *look);
/* The ticket through which clips are fetched. With 0 it shows only what it has. */
void look_set_sprite(Look *look, Ticket sprite);
bool look_has_pictures(const Look *look);

typedef struct Pose {
    SpriteState state;
    int compass;
    double elapsed_ms; /* since the state began */
    bool loop;         /* else it stays on the last frame */
} Pose;

typedef struct Glimpse {
    const Picture *picture; /* NULL if no clip at all is there */
    int height;             /* of the standing art above the feet */
    bool settled;           /* the very clip that was asked for, or nothing better is to come */
} Glimpse;

/* `first_need` applies while it has nothing to show. */
Glimpse look_show(Look *look, const Pose *pose, AssetNeed first_need, Priority priority);
