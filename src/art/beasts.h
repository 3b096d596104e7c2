/* The characters that do not walk on two legs. */
#pragma once

#include "art/character.h"

/* The placeholder, of a piece with the mannequin. */
void beasts_mannequin(Pen pen, Moment moment);
void beasts_wolf(Pen pen, Moment moment);
void beasts_slime(Pen pen, Moment moment);
