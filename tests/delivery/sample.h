/*
 * Sprites and files whose every byte follows from a number, the look, so that a test can tell which version
 * it was given. Delivery never decodes, so the frames are noise. Paths are in the scratch folder's "tree".
 */
#pragma once

#include "format/pack.h"
#include "res/publish.h"

enum { SAMPLE_STATES = 4, SAMPLE_DIRECTIONS = 8, SAMPLE_FRAMES = 4, SAMPLE_FRAME_SIZE = 2500 };

/* The caller frees what these return. */
Buffer sample_noise(uint64_t seed, size_t size);
Buffer sample_frame(int look, FrameId id);
Buffer sample_info(int look);
/* `odd_frame`, unless NULL, is of the next look. */
Buffer sample_pack(int look, const FrameId *odd_frame);

/* The look that an Info.xml or a frame has, or -1. */
int sample_look_of_info(Span text);
int sample_look_of_frame(Span frame, FrameId id);

const char *sample_tree(void);
/* Takes over the bytes. */
void sample_write(const char *path, Buffer bytes);
void sample_write_text(const char *path, const char *text);
void sample_write_info(int code, int look);
void sample_write_pack(int code, int look);
void sample_write_sprite(int code, int look);
/* Into any folder of the scratch folder. */
void sample_write_frames(const char *folder, int look);
/* Dates a file of the tree some seconds back. */
void sample_age(const char *path, int seconds);

/* Publishes the tree, unchecked, into the scratch folder's "out" unless the description says otherwise. */
PublishSummary sample_publish(PublishDesc desc);

typedef struct SampleKeys {
    PrivateKey private_key;
    char public_text[256];
} SampleKeys;

SampleKeys sample_keys(void);
/* The bytes on disk of all files below a folder. */
uint64_t sample_folder_bytes(const char *folder);
