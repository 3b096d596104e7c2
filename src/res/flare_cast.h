/* Which of Flare's characters and spells get which code. */
#pragma once

/*
 * The sprite code of a creature or an NPC, by its animation file ("animations/enemies/goblin.txt": the
 * `animations` of an enemy, the `gfx` of an NPC). -1 for one that is not imported.
 */
int flare_cast_code(const char *animations);
