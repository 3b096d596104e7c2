#include "art/raster.h"

static Vec3 project(const Projection *projection, Vec3 point)
{
    return vec3(vec3_dot(point, projection->right), vec3_dot(point, projection->down),
                vec3_dot(point, projection->near));
}

Rect raster_bounds(const Mesh *mesh, const Projection *projection)
{
    Vec2 low = {0};
    Vec2 high = {0};
    ARRAY_EACH (const Vertex, vertex, &mesh->vertices) {
        Vec3 at = project(projection, vertex->position);
        low = (Vec2){MIN_OF(low.x, at.x), MIN_OF(low.y, at.y)};
        high = (Vec2){MAX_OF(high.x, at.x), MAX_OF(high.y, at.y)};
    }
    return rect_grow((Rect){(int)low.x, (int)low.y, (int)high.x - (int)low.x, (int)high.y - (int)low.y}, 1);
}

Vec3 raster_project(const Raster *raster, Vec3 point)
{
    const RasterDesc *desc = &raster->desc;
    Vec3 at = project(&desc->projection, point);
    return vec3((at.x - (float)desc->area.x) * (float)desc->density,
                (at.y - (float)desc->area.y) * (float)desc->density, at.z);
}

/* Twice the signed area of a triangle on the raster. */
static float area_of(Vec3 a, Vec3 b, Vec3 c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static Vec3 sample_center(int x, int y)
{
    return vec3((float)x + 0.5F, (float)y + 0.5F, 0);
}

static void draw_triangle(Raster *raster, int index)
{
    const int *corners = raster->mesh->triangles.items[index].corners;
    Vec3 a = raster->projected[corners[0]];
    Vec3 b = raster->projected[corners[1]];
    Vec3 c = raster->projected[corners[2]];
    float area = area_of(a, b, c);
    if (fabsf(area) < 1e-6F)
        return;
    float scale = 1 / area;
    int left = (int)(MIN_OF(a.x, MIN_OF(b.x, c.x)) + 0.5F);
    int right = (int)(MAX_OF(a.x, MAX_OF(b.x, c.x)) + 0.5F);
    int top = (int)(MIN_OF(a.y, MIN_OF(b.y, c.y)) + 0.5F);
    int bottom = (int)(MAX_OF(a.y, MAX_OF(b.y, c.y)) + 0.5F);
    Field *nearness = &raster->nearness;
    for (int y = MAX_OF(top, 0); y < MIN_OF(bottom, nearness->height); y++) {
        for (int x = MAX_OF(left, 0); x < MIN_OF(right, nearness->width); x++) {
            float u = area_of(a, sample_center(x, y), c) * scale;
            float v = area_of(a, b, sample_center(x, y)) * scale;
            float near = a.z + (b.z - a.z) * u + (c.z - a.z) * v;
            int at = y * nearness->width + x;
            /* The slack closes cracks that rounding would open between neighbours. */
            if (MIN_OF(MIN_OF(u, v), 1 - u - v) > -1e-4F && near > nearness->values[at]) {
                nearness->values[at] = near;
                raster->triangles[at] = index;
            }
        }
    }
}

Raster raster_draw(const Mesh *mesh, const RasterDesc *desc)
{
    int width = desc->area.width * desc->density;
    int height = desc->area.height * desc->density;
    Raster raster = {
        .desc = *desc,
        .mesh = mesh,
        .projected = NEW_ARRAY(Vec3, mesh->vertices.count),
        .nearness = field_create(width, height, RASTER_NOTHING),
        .triangles = memory_resize(NULL, (size_t)width * height, sizeof(int)),
    };
    for (size_t i = 0; i < mesh->vertices.count; i++)
        raster.projected[i] = raster_project(&raster, mesh->vertices.items[i].position);
    for (size_t i = 0; i < mesh->triangles.count; i++) {
        if (!desc->shadow_only || paint_finish(mesh->triangles.items[i].paint) != GLOW)
            draw_triangle(&raster, (int)i);
    }
    return raster;
}

void raster_free(Raster *raster)
{
    free(raster->projected);
    free(raster->triangles);
    field_free(&raster->nearness);
}

bool raster_surface(const Raster *raster, int x, int y, Surface *surface)
{
    int at = y * raster->nearness.width + x;
    if (raster->nearness.values[at] == RASTER_NOTHING)
        return false;
    const Triangle *triangle = &raster->mesh->triangles.items[raster->triangles[at]];
    *surface = (Surface){.paint = triangle->paint};
    Vec3 corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = raster->projected[triangle->corners[i]];
    float area = area_of(corners[0], corners[1], corners[2]);
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = &raster->mesh->vertices.items[triangle->corners[i]];
        float weight = area_of(sample_center(x, y), corners[(i + 1) % 3], corners[(i + 2) % 3]) / area;
        surface->position = vec3_step(surface->position, vertex->position, weight);
        surface->normal = vec3_step(surface->normal, vertex->normal, weight);
    }
    bool from_behind = area > 0 && paint_finish(triangle->paint) != LEAFY;
    surface->normal = vec3_scale(vec3_unit(surface->normal), from_behind ? -1 : 1);
    return true;
}
