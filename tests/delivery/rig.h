/* A user of delivery, which behaves as the game does. A frame that is of no sample's look fails the test. */
#pragma once

#include "delivery/delivery.h"
#include "delivery/sample.h"
#include "support/check.h"
#include "support/scratch.h"

/* A wanted file, or a sprite with one clip in view. */
typedef struct Wish {
    Ticket ticket, clip_ticket;
    Priority priority;
    bool is_sprite;
    ClipRequest clip;

    int results, failures;
    TreeResult outcome; /* of the last result, a clip's included */
    Error error;        /* of the last failure */
    Buffer bytes;

    int info_look;
    int look;             /* of the clip's first frame; -1 until it comes */
    int odd;              /* frames of another look than the first */
    int lacking;          /* empty frames */
    bool ever_mismatched; /* a clip came whose look was not that of its edition's Info.xml */
} Wish;

typedef struct Rig {
    Delivery *delivery;
    ARRAY(Wish *) wishes;
} Rig;

/* Where the description has no folders or retry_ms, it gets scratch ones and a short wait. */
Rig *rig_start(DeliveryDesc desc);
void rig_stop(Rig *rig);
/* Takes all results. Returns the status from before them. */
DeliveryStatus rig_pump(Rig *rig);

#define rig_until(rig, condition) wait_until((rig_pump(rig), (condition)))

Wish *rig_want_file(Rig *rig, const char *path, Priority priority);
/* Shows Stand to the north, at PRIORITY_VIEW. */
Wish *rig_want_sprite(Rig *rig, int code);
void rig_turn(Rig *rig, Wish *sprite, int state, int direction);
void rig_drop(Rig *rig, Wish *wish);

/* These wait. */
void rig_expect_text(Rig *rig, Wish *file, const char *text);
void rig_expect_failure(Rig *rig, Wish *wish, const char *part);
/* Turns the sprite through every clip. */
void rig_expect_all_clips(Rig *rig, Wish *sprite, int look);
/* Until nothing is queued or transferring. */
void rig_settle(Rig *rig);
void rig_reload(Rig *rig);

/* Collects what is logged, until log_stop returns it. The text lasts until the program ends. */
void log_start(void);
const char *log_stop(void);
int count_in(const char *text, const char *part);
