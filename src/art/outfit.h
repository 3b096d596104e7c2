/* Flesh and clothes that several characters share. A `girth` of 1 is an ordinary person's. */
#pragma once

#include "art/body.h"

enum {
    SKIN = SATIN | 0xe6ac86,
    LEATHER = SATIN | 0x7a4c2a,
    DARK_LEATHER = SATIN | 0x4a3020,
    STEEL = METAL | 0xc4ccd8,
    IRON = METAL | 0x747a86,
    GOLD = METAL | 0xf4bc48,
    WOOD = MATTE | 0x8c6036,
    PITCH = MATTE | 0x16141c,
};

void outfit_legs(const Body *body, Paint trousers, Paint boots, float girth);
void outfit_arms(const Body *body, Paint sleeves, Paint forearms, Paint hands, float girth);
void outfit_torso(const Body *body, Paint paint, float chest_girth, float waist_girth);
void outfit_belt(const Body *body, Paint paint, float girth);

typedef struct Skirt {
    Paint cloth, hem;
    float length, girth;
    float arc; /* degrees either side of the front that it covers: 180 for all the way round */
} Skirt;

/* It spreads with the stride. */
void outfit_skirt(const Body *body, Skirt skirt);
void outfit_cape(const Body *body, Paint cloth, Paint hem, float length);

/* A head on its neck. */
void outfit_face(const Body *body, Paint skin, Paint eyes);
/* Covers the crown and the back of the head, `thickness` clear of it. */
void outfit_hair(const Body *body, Paint paint, float thickness);
