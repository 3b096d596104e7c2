#include "art/cast.h"

#include "art/beasts.h"
#include "art/people.h"

#define SWING "Sound/swing.wav"
#define HIT "Sound/hit.wav"
#define SQUELCH "Sound/squelch.wav"

const Character cast_roles[ROLE_COUNT] = {
    [ROLE_KNIGHT] = {"Knight", people_knight, 6, STAND_IN_HUMANOID, 60, SWING, HIT},
    [ROLE_MAGE] = {"Mage", people_mage, 6, STAND_IN_HUMANOID, 56, SWING, HIT},
    [ROLE_RANGER] = {"Ranger", people_ranger, 5.5, STAND_IN_HUMANOID, 52, "Sound/bow.wav", HIT},
    [ROLE_BAKER] = {"Baker", people_baker, 6.5, STAND_IN_HUMANOID, 46, SWING, HIT},
    [ROLE_SMITH] = {"Smith", people_smith, 6.5, STAND_IN_HUMANOID, 44, SWING, HIT},
    [ROLE_WOLF] = {"Wolf", beasts_wolf, 5.5, STAND_IN_BEAST, 28, "Sound/growl.wav", HIT},
    [ROLE_GOBLIN] = {"Goblin", people_goblin, 7, STAND_IN_HUMANOID, 40, SWING, HIT},
    [ROLE_SLIME] = {"Slime", beasts_slime, 10, STAND_IN_BEAST, 30, SQUELCH, SQUELCH, .squat = true},
    [ROLE_SKELETON] = {"Skeleton", people_skeleton, 8, STAND_IN_HUMANOID, 32, SWING, HIT},
};

const Character cast_stand_ins[STAND_IN_COUNT] = {
    [STAND_IN_HUMANOID] = {"Figure", people_mannequin, 6, STAND_IN_HUMANOID, 20},
    [STAND_IN_BEAST] = {"Beast", beasts_mannequin, 6, STAND_IN_BEAST, 20},
};
