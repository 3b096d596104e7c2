/* The arithmetic of one premultiplied pixel, which every kernel must match exactly. Private to gfx. */
#pragma once

#include "image/image.h"

/* 0xAARRGGBB with the colours multiplied by the alpha, so that none is above it. */
typedef uint32_t Pixel;

#define PIXEL_WHITE 0xFFFFFFFFU
/* Two channels, each with a spare byte above it, take one multiplication together. */
#define PIXEL_PAIR 0x00FF00FFU

/* Both halves divided by 255, rounded to the nearest. */
static inline uint32_t pixel_divide_pair(uint32_t products)
{
    products += 0x00800080U;
    return (products + (products >> 8 & PIXEL_PAIR)) >> 8 & PIXEL_PAIR;
}

/* Every channel times factor / 255. */
static inline Pixel pixel_fade(Pixel pixel, unsigned factor)
{
    return pixel_divide_pair((pixel & PIXEL_PAIR) * factor) |
           pixel_divide_pair((pixel >> 8 & PIXEL_PAIR) * factor) << 8;
}

static inline Pixel pixel_of(Color color)
{
    return color_alpha(color) == 255 ? color : pixel_fade(color | 0xFF000000U, color_alpha(color));
}

static inline Pixel pixel_over(Pixel above, Pixel below)
{
    return above + pixel_fade(below, 255 - color_alpha(above));
}

/* Channel by channel. */
static inline Pixel pixel_tint(Pixel pixel, Pixel tint)
{
    uint32_t blue_red = (pixel & 255) * (tint & 255) | (pixel >> 16 & 255) * (tint & 0xFF0000);
    uint32_t green_alpha = (pixel >> 8 & 255) * (tint >> 8 & 255) | (pixel >> 24) * (tint >> 8 & 0xFF0000);
    return pixel_divide_pair(blue_red) | pixel_divide_pair(green_alpha) << 8;
}

/* `weight`, from 0 to 255, is the share of `to` in 256ths. */
static inline Pixel pixel_mix(Pixel from, Pixel to, unsigned weight)
{
    uint32_t blue_red = (from & PIXEL_PAIR) * (256 - weight) + (to & PIXEL_PAIR) * weight;
    uint32_t green_alpha = (from >> 8 & PIXEL_PAIR) * (256 - weight) + (to >> 8 & PIXEL_PAIR) * weight;
    return ((blue_red + 0x00800080U) >> 8 & PIXEL_PAIR) | ((green_alpha + 0x00800080U) & ~PIXEL_PAIR);
}

/* Back to straight alpha. */
static inline Color pixel_to_color(Pixel pixel)
{
    unsigned alpha = color_alpha(pixel);
    if (alpha == 0 || alpha == 255)
        return pixel;
    Color color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        color |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
    return color;
}
