/* Reads a tree as the client would, on every processor, and finds what is wrong with it. */
#pragma once

#include "res/findings.h"

/*
 * `path` is a tree, or the folder of one sprite or spell. Adds to `findings`, which it leaves sorted by file,
 * and returns whether there is no error among them. Shows progress on a terminal and prints nothing else.
 */
bool check_path(const char *path, Findings *findings);

/* Whether the pixels of a sprite's folder ("Sprite/7/") or of a picture have passed before. On one thread. */
typedef bool CheckExemption(void *context, const char *path);

/* The same, but decodes no exempt pixels of a tree. What its files say of each other is still checked. */
bool check_path_except(const char *path, CheckExemption *is_exempt, void *context, Findings *findings);
