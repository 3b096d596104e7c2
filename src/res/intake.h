/*
 * A maker's frames as they were found, before they are arranged into a sprite. All zeroes is an empty intake.
 * Each kind of source has its reader, intake_<kind>.c.
 */
#pragma once

#include "format/tree.h"
#include "res/artwork.h"
#include "res/findings.h"
#include "res/pose.h"

enum {
    INTAKE_SHEET_SIDE_LIMIT = 16384,
    INTAKE_FILE_LIMIT = 256 << 20, /* bytes of a sheet */
    INTAKE_JSON_LIMIT = 32 << 20,
    INTAKE_PIXEL_LIMIT = 256 << 20, /* in all frames together, less their clear margins */
};

typedef struct Take {
    char *name; /* for messages */
    Pose pose;
    size_t cutout;
    int duration_ms; /* 0 where the source does not say */
} Take;

/* Until the feet are known, places are measured from the middle of each frame's bottom edge. */
typedef struct Intake {
    Artwork artwork; /* has the cutouts, and no frames yet */
    ARRAY(Take) takes;
    bool has_pivot;
    int pivot_x, pivot_y;
    size_t pixels;
    Findings notes; /* warnings, for the maker */
} Intake;

/* Where a frame of that size lies. */
Rect intake_frame_area(int width, int height);
/* Takes over a cutout that is measured from the top left of its frame. It is the last of the artwork's. */
bool intake_add_cutout(Intake *intake, Cutout cutout, int width, int height, Error *error);
bool intake_add_take(Intake *intake, const char *name, Pose pose, size_t cutout, int duration_ms,
                     Error *error);
void intake_free(Intake *intake);

/* Every PNG in a folder and below it. */
bool intake_folder(Intake *intake, const char *folder, Team *team, Error *error);

typedef struct GridState {
    int state;  /* POSE_UNKNOWN for one to pass over */
    int frames; /* 0 where not given */
} GridState;

/*
 * A row is a direction. States with frame counts stand side by side; without, each has a block of rows to
 * itself. With no states at all, the sheet is one run.
 */
typedef struct GridDesc {
    int cell_width, cell_height;
    ARRAY(GridState) states;
} GridDesc;

/* "stand:4,run:8,skip:2" or "stand,run" */
bool intake_parse_states(const char *text, GridDesc *desc, Error *error);
bool intake_grid(Intake *intake, const char *path, const GridDesc *desc, Error *error);

/* Aseprite's or TexturePacker's JSON, as a hash or an array, with its sheets in `beside`. Errors do not name
 * it. */
bool intake_atlas(Intake *intake, Span json, const Tree *beside, Error *error);
