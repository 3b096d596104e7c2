#include "art/paint.h"

#include "base/attributes.h"

Vec3 paint_rgb(Paint paint)
{
    return vec3_scale(vec3((uint8_t)(paint >> 16), (uint8_t)(paint >> 8), (uint8_t)paint), 1.0F / 255);
}

static Paint repaint(Paint paint, Vec3 rgb)
{
    Paint red = (Paint)lrintf(CLAMP(rgb.x, 0, 1) * 255);
    Paint green = (Paint)lrintf(CLAMP(rgb.y, 0, 1) * 255);
    Paint blue = (Paint)lrintf(CLAMP(rgb.z, 0, 1) * 255);
    return paint_finish(paint) | red << 16 | green << 8 | blue;
}

Paint paint_mix(Paint from, Paint to, float t)
{
    return repaint(from, vec3_lerp(paint_rgb(from), paint_rgb(to), t));
}

Paint paint_shade(Paint paint, float factor)
{
    return repaint(paint, vec3_scale(paint_rgb(paint), factor));
}
