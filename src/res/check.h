/* Reads a tree as the client would, on every processor, and finds what is wrong with it. */
#pragma once

#include "res/findings.h"

/*
 * `path` is a tree, or the folder of one sprite or spell. Adds to `findings`, which it leaves sorted by file,
 * and returns whether there is no error among them. Shows progress on a terminal and prints nothing else.
 */
bool check_path(const char *path, Findings *findings);
