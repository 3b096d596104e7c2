/*
 * A ticket for a sprite. It keeps Info.xml and the frames of one edition together: when either changes it
 * asks about the other, and announces the next edition only once both have answered and the frames can be
 * read.
 */
#pragma once

#include "delivery/frames.h"
#include "delivery/want.h"

typedef struct LooseFrame {
    FrameId id;
    Claim claim;
    uint64_t generation; /* of the asset, when a clip was delivered with it */
    struct LooseFrame *next;
} LooseFrame;

/* A clip's ticket, as its sprite knows it. */
typedef struct Follower {
    Task *task;
    SpriteWant *sprite; /* NULL once that is dropped */
    struct Follower *prev, *next;
} Follower;

struct SpriteWant {
    Want want;
    Claim head; /* Info.xml, or the table in a release */
    Claim body; /* Body.zip, of which it needs the directory */
    Claim fill;
    bool is_published;

    uint64_t head_generation, body_generation; /* of the assets, when they were last read */
    Buffer info;
    uint64_t frames_mark; /* a hash of which frames there are; 0 while that is not known */
    uint64_t directory_start;
    bool is_loose;
    LooseFrame *loose; /* watched for change */
    uint64_t loose_changes;

    uint64_t edition; /* the last one announced */
    bool is_settled;  /* that edition is what the assets hold, so clips can be served */
    bool fill_began, fill_ended;
    Follower *followers;

    Frames *frames; /* closed when the sprite has not been used for a while */
    SpriteWant *prev, *next;
};

void want_sprite_create(Wants *wants, Order *order);
/* NULL where the ticket is not, or no longer, a sprite's. */
SpriteWant *want_sprite_find(const Wants *wants, Ticket ticket);

/* Of a settled sprite with a pack. NULL where the index has to be fetched again; followers are then woken. */
Frames *sprite_open_frames(SpriteWant *sprite);
/* Has the directory fetched again, as it may be of another pack than the frames that failed against it. */
void sprite_distrust_directory(SpriteWant *sprite);
/* Makes a change in the loose frame that `claim` is on start a new edition. */
void sprite_watch_loose_frame(SpriteWant *sprite, FrameId id, const Claim *claim);
/* The asset whose failure keeps the sprite's frames away, or NULL. */
Asset *sprite_obstacle(const SpriteWant *sprite);
/* Whether it is settled, and its pack has not changed since it last looked. */
bool sprite_can_serve(const SpriteWant *sprite);
