#include "res/label.h"

#include <ctype.h>

enum { COLUMNS = 3, ROWS = 5, DOT = 2 };

static const char characters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/* An octal digit a row, from the top. */
static const uint16_t glyphs[sizeof characters - 1] = {
    075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

void label_draw(Image *image, int x, int y, int width, const char *text, Color color)
{
    for (int left = x; *text && left + LABEL_ADVANCE <= x + width; text++, left += LABEL_ADVANCE) {
        const char *known = strchr(characters, toupper((unsigned char)*text));
        for (int dot = 0; known && dot < COLUMNS * ROWS; dot++)
            if (glyphs[known - characters] >> (COLUMNS * ROWS - 1 - dot) & 1)
                image_fill(image, (Rect){left + dot % COLUMNS * DOT, y + dot / COLUMNS * DOT, DOT, DOT},
                           color);
    }
}
