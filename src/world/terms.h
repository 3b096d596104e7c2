/* What the rules, a host and a guest all speak of. Enumerations go over the wire: only append to them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0 is nobody. An id that has left the world stays unused for a long time. */
typedef uint32_t ActorId;

enum {
    PROTOCOL_VERSION = 1,
    WORLD_TICK_MS = 50,
    WORLD_EXTENT = 1 << 22,  /* pixels from the origin, beyond which nobody walks */
    VIEW_LIMIT = 256,        /* actors that a player hears of, itself included; the nearest come first */
    ACTION_LIMIT_MS = 30000, /* of a blow, a cast, or the flight of a spell */
    MOVE_BIAS = 128,         /* added to each part of a P_Move */

    PLAYER_NAME_CHARACTERS = 24,
    ACTOR_NAME_SIZE = 4 * PLAYER_NAME_CHARACTERS + 1,
    CHAT_SIZE = 512, /* holds one line of chat, with its NUL */
};

/* Pixels a millisecond. A sprite that claims more runs at this. */
#define SPEED_LIMIT 4.0F

/* Of a blow, a cast or a flinch, from its start. */
typedef struct Timing {
    int effect_ms, length_ms;
} Timing;

typedef enum ActorKind { ACTOR_PLAYER, ACTOR_NPC, ACTOR_MONSTER, ACTOR_KIND_COUNT } ActorKind;

typedef enum ChatChannel {
    CHAT_NEAR,
    CHAT_WORLD,
    CHAT_WHISPER,
    CHAT_WHISPER_SENT, /* one's own whisper, once delivered; the name is who received it */
    CHAT_NPC,
    CHAT_CHANNEL_COUNT
} ChatChannel;

/* Why something that a player asked for did not happen. The comments say what comes with it as detail. */
typedef enum Notice {
    NOTICE_SCENE_FAILED,     /* file, place and cause */
    NOTICE_PORTALS_ONLY,     /* the scene */
    NOTICE_CONTENT_MISMATCH, /* the scene */
    NOTICE_CODE_REFUSED,     /* the code */
    NOTICE_NO_SUCH_PLAYER,   /* the name */
    NOTICE_MUTED,
    NOTICE_CHAT_TOO_FAST,
    NOTICE_OUT_OF_RANGE,
    NOTICE_NOT_READY,
    NOTICE_COUNT
} Notice;

/* Why a player is not in the world. */
typedef enum Parting {
    PARTING_NONE,
    PARTING_UNREACHABLE,
    PARTING_LOST,
    PARTING_SHUTDOWN,
    PARTING_FULL,
    PARTING_UNTRUSTED,
    PARTING_VERSION,
    PARTING_BAD_NAME,
    PARTING_NAME_TAKEN,
    PARTING_BANNED,
    PARTING_KICKED,
    PARTING_REPLACED, /* the same player has joined from somewhere else */
    PARTING_NONSENSE, /* one side could not read the other */
    PARTING_COUNT
} Parting;

/* English sentences, for logs and for interfaces with no translation. */
const char *terms_notice_text(Notice notice);
const char *terms_parting_text(Parting parting);
/* Whether joining again may work without anybody's help. */
bool terms_parting_is_temporary(Parting parting);

/* Printable, 1 to PLAYER_NAME_CHARACTERS characters, with no invisible ones and no space at either end. */
bool terms_name_is_valid(const char *name);
/* Printable, not empty, and within CHAT_SIZE. */
bool terms_chat_is_valid(const char *text);
/* The same, within SCENE_NAME_SIZE. Whether there is such a scene, stage_load tells. */
bool terms_scene_is_valid(const char *scene);
