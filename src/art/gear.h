/* What hands hold. Each is drawn round the grip, pointing along z. */
#pragma once

#include "art/body.h"

void gear_sword(Pen hand, Paint blade, Paint hilt, float length);
void gear_kite_shield(Pen hand, Paint field, Paint emblem);
void gear_round_shield(Pen hand);
void gear_staff(Pen hand, Paint crystal, float power);
void gear_hammer(Pen hand);
void gear_club(Pen hand);
void gear_broom(Pen hand);
/* In the left hand, with its string and arrow as the pose has them. */
void gear_bow(const Body *body);

/* The streak behind a weapon that reaches `length` from the hand, and the spark of a spell, when they are
 * due. */
void gear_streak(const Body *body, float length);
void gear_spark(const Body *body, Paint aura);
