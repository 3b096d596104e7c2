/* Loading and drawing a scene of 100,000 objects, and changing between the imported scenes. */
#include "base/random.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "format/scene.h"
#include "format/stage.h"
#include "report.h"
#include "support/check.h"
#include "support/scratch.h"

#include <expat.h>
#include <stdio.h>

enum { OBJECTS = 100000, KINDS = 50, HALF_SIDE = 15000, TRIES = 5 };

static void write_prefabs(void)
{
    Image image = image_create(64, 128);
    image_fill(&image, (Rect){24, 64, 16, 64}, 0xFF604020);
    image_fill(&image, (Rect){0, 0, 64, 80}, 0xFF208030);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_true(image_save_png(&image, scratch_path("tree/Prefab/Tree%d.png", kind), NULL));
        char name[64], xml[256];
        snprintf(name, sizeof name, "tree/Prefab/Tree%d.xml", kind);
        snprintf(xml, sizeof xml,
                 "<Prefab><Picture File='Prefab/Tree%d.png' Width='64' Height='128'/></Prefab>", kind);
        scratch_write_text(name, xml);
    }
    image_free(&image);
}

/* Those of the objects that stand within `reach` pixels of the start. */
static Span write_forest(const char *name, SceneFormat format, float reach)
{
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, "Assets/Forest.unity");
    Random random = {1};
    for (int i = 0; i < OBJECTS; i++) {
        Vec2 at = {.x = random_between(&random, -HALF_SIDE, HALF_SIDE)};
        at.y = random_between(&random, -HALF_SIDE, HALF_SIDE);
        char object[32];
        snprintf(object, sizeof object, "Tree%d (%d)", i % KINDS, i / KINDS);
        if (vec2_length(at) < reach)
            scene_add(scene, object, scene_transform_at(at));
    }
    Buffer bytes = {0};
    assert_true(scene_file_write(&file, format, &bytes, NULL));
    char path[64];
    snprintf(path, sizeof path, "tree/Scene/%s%s", name, scene_extensions[format]);
    scratch_write(path, buffer_span(&bytes));
    buffer_free(&bytes);
    scene_file_free(&file);
    return scratch_read(path);
}

/* From the file on disk to a stage that can be drawn. */
static double load_ms(const char *name)
{
    Tree tree = tree_of_folder(swatch_tree());
    double began_ms = system_now_ms();
    const Stage *stage = stage_load(&tree, name, NULL);
    double ms = system_now_ms() - began_ms;
    assert_int_equal(stage->objects.count, OBJECTS);
    stage_release(stage);
    return ms;
}

/* With no handlers at all, on bytes that are already in memory. */
static double bare_expat_ms(Span xml)
{
    double began_ms = system_now_ms();
    XML_Parser parser = XML_ParserCreate(NULL);
    assert_int_equal(XML_Parse(parser, (const char *)xml.data, (int)xml.size, XML_TRUE), XML_STATUS_OK);
    XML_ParserFree(parser);
    return system_now_ms() - began_ms;
}

static void measure_loading(void)
{
    write_forest("Binary", SCENE_BINARY, INFINITY);
    write_forest("Json", SCENE_JSON, INFINITY);
    Span xml = write_forest("Xml", SCENE_XML, INFINITY);
    double binary[TRIES], ours[TRIES], bare[TRIES];
    for (int i = 0; i < TRIES; i++) {
        binary[i] = load_ms("Binary");
        ours[i] = load_ms("Xml");
        bare[i] = bare_expat_ms(xml);
    }
    double binary_ms = report_percentile(binary, TRIES, 0.5);
    double ours_ms = report_percentile(ours, TRIES, 0.5), bare_ms = report_percentile(bare, TRIES, 0.5);
    report_row("100,000 objects, from a binary file to a stage", "20 ms", binary_ms <= 20, "%.1f ms",
               binary_ms);
    report_row("the same from XML, against expat with no handlers", "1.5x", ours_ms <= 1.5 * bare_ms,
               "%.2fx: %.0f ms against %.0f ms for %s", ours_ms / bare_ms, ours_ms, bare_ms,
               text_of_size(xml.size).text);
    report_row("the same from JSON", NULL, false, "%.0f ms", load_ms("Json"));
}

static double frame_ms(const char *scene)
{
    Player *player = player_start(ARGS(swatch_tree(), "--scene", scene, "--size", "1280x720", "--fps", "0"));
    player_do(player, "hud off\nwait ready\nwait 300");
    player_do(player, "wait 1000");
    double ms = player_last_number(player, "frame_ms.p50");
    player_quit(player);
    return ms;
}

static void measure_frames(void)
{
    write_forest("Glade", SCENE_BINARY, 1200);
    double all_ms = frame_ms("Binary"), few_ms = frame_ms("Glade");
    report_row("a frame among 100,000 objects, against only those around the view", "the same",
               all_ms < 1.2 * few_ms, "%.2f ms against %.2f ms", all_ms, few_ms);
}

static void measure_changes(void)
{
    Tree tree = tree_of_folder(report_flare_tree());
    Index index;
    assert_true(index_load(&tree, &index, NULL));
    Player *player = player_start(ARGS(report_flare_tree(), "--size", "1280x720"));
    player_do(player, "wait ready");
    double *samples = NEW_ARRAY(double, index.scenes.count), worst_frame_ms = 0;
    for (size_t i = 0; i < index.scenes.count; i++) {
        double began_ms = system_now_ms();
        player_do(player, "scene %s\nwait ready", index.scenes.items[i].name);
        samples[i] = system_now_ms() - began_ms;
        worst_frame_ms = fmax(worst_frame_ms, player_last_number(player, "frame_ms.max"));
    }
    double median_ms = report_percentile(samples, index.scenes.count, 0.5);
    report_row("changing to an unseen imported scene, until all in view is real", NULL, false,
               "median %.0f ms, worst %.0f ms", median_ms, report_percentile(samples, index.scenes.count, 1));
    report_row("the worst frame meanwhile", "16.7 ms", worst_frame_ms < 16.7, "%.1f ms", worst_frame_ms);
    player_quit(player);
    free(samples);
    index_free(&index);
}

int main(void)
{
    scratch_setup(NULL);
    swatch_write(0, (Swatch){0});
    write_prefabs();
    measure_loading();
    measure_frames();
    measure_changes();
    return 0;
}
