/* The one theme: dark slate glass with a warm accent. Lengths are in interface units. */
#pragma once

#define THEME_PANEL 0xFF171C28U
#define THEME_GLASS 0xE410141EU /* a panel that the world shows through */
#define THEME_WELL 0xFF0D1119U  /* behind text fields and bars */
#define THEME_CONTROL 0xFF252C3CU
#define THEME_CONTROL_HOVER 0xFF323B50U
#define THEME_CONTROL_HELD 0xFF1D2331U
#define THEME_BORDER 0x24FFFFFFU
#define THEME_SCRIM 0x9005070CU /* over the world, under a window */

#define THEME_TEXT 0xFFEEF1F6U
#define THEME_MUTED 0xFFA0AABDU
#define THEME_FAINT 0xFF6B7589U
#define THEME_ACCENT 0xFFF2BC5CU
#define THEME_ACCENT_HOVER 0xFFFFD284U
#define THEME_ACCENT_HELD 0xFFD9A243U
#define THEME_ON_ACCENT 0xFF221804U
#define THEME_GOOD 0xFF62D184U
#define THEME_BAD 0xFFF4706BU
#define THEME_INFO 0xFF7CC0F8U
#define THEME_WHISPER 0xFFDBA2F5U

enum {
    THEME_RADIUS = 7,
    THEME_PANEL_RADIUS = 12,
    THEME_MARGIN = 12, /* between the screen's edge and what lies along it */
    THEME_PADDING = 20,
    THEME_CONTROL_HEIGHT = 34,

    THEME_TEXT_SMALL = 11,
    THEME_TEXT_BODY = 13,
    THEME_TEXT_HEADING = 17,

    /* Every screen fits this, and the scale is lowered until the window holds it. */
    THEME_LEAST_WIDTH = 640,
    THEME_LEAST_HEIGHT = 480,
};
