#include "art/mesh.h"

void mesh_free(Mesh *mesh)
{
    array_free(&mesh->vertices);
    array_free(&mesh->triangles);
}

Pen pen_on(Mesh *mesh)
{
    return (Pen){mesh, axes_identity()};
}

Pen pen_move(Pen pen, Vec3 offset)
{
    pen.axes.origin = axes_point(&pen.axes, offset);
    return pen;
}

Pen pen_stretch(Pen pen, Vec3 factors)
{
    pen.axes.x = vec3_scale(pen.axes.x, factors.x);
    pen.axes.y = vec3_scale(pen.axes.y, factors.y);
    pen.axes.z = vec3_scale(pen.axes.z, factors.z);
    return pen;
}

Pen pen_scale(Pen pen, float factor)
{
    return pen_stretch(pen, vec3(factor, factor, factor));
}

Pen pen_pitch(Pen pen, float degrees)
{
    axes_turn(&pen.axes.z, &pen.axes.y, degrees);
    return pen;
}

Pen pen_roll(Pen pen, float degrees)
{
    axes_turn(&pen.axes.z, &pen.axes.x, degrees);
    return pen;
}

Pen pen_yaw(Pen pen, float degrees)
{
    axes_turn(&pen.axes.y, &pen.axes.x, degrees);
    return pen;
}

Pen pen_aim(Pen pen, Vec3 from, Vec3 to, Vec3 front)
{
    Vec3 z = vec3_unit(vec3_sub(to, from));
    Vec3 across = vec3_cross(front, z);
    Vec3 x = vec3_unit(vec3_length(across) > 1e-4F ? across : vec3_cross(vec3(front.z, front.x, front.y), z));
    const Axes *outer = &pen.axes;
    return (Pen){pen.mesh,
                 {axes_point(outer, from), axes_direction(outer, x), axes_direction(outer, vec3_cross(z, x)),
                  axes_direction(outer, z)}};
}

Pen pen_side(Pen pen, Side side)
{
    return pen_stretch(pen, vec3(side == LEFT ? -1 : 1, 1, 1));
}

Vec3 pen_find(Pen pen, Pen other, Vec3 local)
{
    const Axes *axes = &pen.axes;
    Vec3 offset = vec3_sub(axes_point(&other.axes, local), axes->origin);
    Vec3 yz = vec3_cross(axes->y, axes->z);
    Vec3 zx = vec3_cross(axes->z, axes->x);
    Vec3 xy = vec3_cross(axes->x, axes->y);
    return vec3_scale(vec3(vec3_dot(offset, yz), vec3_dot(offset, zx), vec3_dot(offset, xy)),
                      1 / vec3_dot(axes->x, yz));
}

/* Returns the index of the first. */
static int add_vertices(Pen pen, const Vec3 *points, int count)
{
    int first = (int)pen.mesh->vertices.count;
    for (int i = 0; i < count; i++)
        array_push(&pen.mesh->vertices, (Vertex){.position = axes_point(&pen.axes, points[i])});
    return first;
}

/* Its corners gather its normal, weighted by its area. */
static void add_triangle(Mesh *mesh, Triangle triangle)
{
    Vertex *vertices = mesh->vertices.items;
    const int *corners = triangle.corners;
    Vec3 apex = vertices[corners[0]].position;
    Vec3 normal = vec3_cross(vec3_sub(vertices[corners[1]].position, apex),
                             vec3_sub(vertices[corners[2]].position, apex));
    if (vec3_dot(normal, normal) < 1e-10F)
        return;
    for (int i = 0; i < 3; i++)
        vertices[corners[i]].normal = vec3_add(vertices[corners[i]].normal, normal);
    array_push(&mesh->triangles, triangle);
}

static void finish_normals(Mesh *mesh, int first)
{
    for (size_t i = first; i < mesh->vertices.count; i++)
        mesh->vertices.items[i].normal = vec3_unit(mesh->vertices.items[i].normal);
}

void pen_grid(Pen pen, Paint paint, const Vec3 *points, int rows, int columns, bool closed)
{
    int first = add_vertices(pen, points, rows * columns);
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column < (closed ? columns : columns - 1); column++) {
            int here = first + row * columns + column;
            int next = first + row * columns + (column + 1) % columns;
            add_triangle(pen.mesh, (Triangle){{here, next, next + columns}, paint});
            add_triangle(pen.mesh, (Triangle){{here, next + columns, here + columns}, paint});
        }
    }
    finish_normals(pen.mesh, first);
}

void pen_face(Pen pen, Paint paint, const Vec3 *points, int count)
{
    int first = add_vertices(pen, points, count);
    for (int i = 1; i + 1 < count; i++)
        add_triangle(pen.mesh, (Triangle){{first, first + i, first + i + 1}, paint});
    finish_normals(pen.mesh, first);
}

void pen_leaf(Pen pen, Paint paint, const Vec3 *points, int count, Vec3 bulge)
{
    pen_face(pen, paint, points, count);
    for (size_t i = pen.mesh->vertices.count - count; i < pen.mesh->vertices.count; i++) {
        Vec3 *normal = &pen.mesh->vertices.items[i].normal;
        *normal = vec3_unit(vec3_step(bulge, *normal, vec3_dot(*normal, bulge) < 0 ? -0.5F : 0.5F));
    }
}
