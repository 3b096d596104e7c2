/* Icons, drawn from strokes at whatever size is asked for. */
#pragma once

#include "ui/paint.h"

typedef enum Icon {
    ICON_NONE,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_POINTER, /* a filled triangle, pointing down */
    ICON_GEAR,
    ICON_HELP,
    ICON_SHIRT,
    ICON_CHAT,
    ICON_SWORD,
    ICON_SPARK,
    ICON_DOWNLOAD,
    ICON_WARNING,
    ICON_GLOBE,
    ICON_SERVER,
    ICON_PERSON,
    ICON_SEARCH,
    ICON_EXIT,
    ICON_MAP,
    ICON_SUN,
    ICON_COUNT
} Icon;

/* `size` units a side, around `middle`. */
void icon_paint(const Painter *painter, Icon icon, Vec2 middle, float size, Color color);
