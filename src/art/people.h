/* The characters that walk on two legs. */
#pragma once

#include "art/character.h"

/* The placeholder: an artist's jointed figure. */
void people_mannequin(Pen pen, Moment moment);

void people_knight(Pen pen, Moment moment);
void people_mage(Pen pen, Moment moment);
void people_ranger(Pen pen, Moment moment);
void people_baker(Pen pen, Moment moment);
void people_smith(Pen pen, Moment moment);
void people_goblin(Pen pen, Moment moment);
void people_skeleton(Pen pen, Moment moment);

/* What both placeholders are made of. */
enum { PORCELAIN = SATIN | 0xb9c2d0, PORCELAIN_JOINT = SATIN | 0x566078 };
