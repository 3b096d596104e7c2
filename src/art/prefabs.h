/* The starter tree's Prefab folder: props with their pictures, people, monsters, portals and fractals. */
#pragma once

#include "art/output.h"

void prefabs_save(Output *output, const char *folder);
