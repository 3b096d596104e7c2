/* The ground is compared with what Tiled's own tmxrasterizer draws. */
#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "imported.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <openssl/evp.h>
#define ZLIB_CONST
#include <zlib.h>

#define IMPORT(...) ARGS(THRONG_BIN "/throng-res", "import", "tiled", __VA_ARGS__, scratch_path("tree"))

/* Eight tiles of 32 x 32, with a margin and spacing, then four tall ones that stand off their cells. */
#define TILESETS                                                                                  \
    "<tileset firstgid='1' source='sets/floor.tsx'/>"                                             \
    "<tileset firstgid='9' name='tall' tilewidth='40' tileheight='70'><tileoffset x='-3' y='5'/>" \
    "<image source='tall.png' trans='ff00ff'/></tileset>"

enum { COLUMNS = 21, ROWS = 18, TILES = 12 };

/* Every pixel differs, so that no flip or shift goes unseen. */
static void write_sheet(const char *name, int width, int height, Color holes)
{
    Image sheet = image_create(width, height);
    Random random = {(uint64_t)width};
    for (int i = 0; i < width * height; i++)
        sheet.pixels[i] = i % 7 == 0 ? holes : 0xFF000000 | (Color)random_next(&random);
    Error error;
    assert_ok(image_save_png(&sheet, scratch_path("%s", name), &error), error);
    image_free(&sheet);
}

static int setup(void **state)
{
    scratch_setup(state);
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    scratch_write_text(
        "sets/floor.tsx",
        "<tileset name='floor' tilewidth='32' tileheight='32' margin='1' spacing='2'>"
        "<image source='../art/floor.png'/>"
        "<tile id='1'><properties><property name='collides' type='bool' value='true'/></properties></tile>"
        "<tile id='2'><objectgroup><object id='1' x='0' y='0' width='16' height='32'/></objectgroup></tile>"
        "<tile id='3'><animation><frame tileid='5' duration='99'/></animation></tile></tileset>");
    write_sheet("art/floor.png", 136, 68, 0);
    write_sheet("tall.png", 160, 70, 0xFFFF00FF);
    return 0;
}

static void compress_in_place(Buffer *bytes, bool gzip)
{
    Buffer packed = {0};
    buffer_reserve(&packed, bytes->size + 256);
    z_stream stream = {.next_in = bytes->data,
                       .avail_in = (uInt)bytes->size,
                       .next_out = packed.data,
                       .avail_out = (uInt)packed.capacity};
    assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, gzip ? 31 : 15, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    packed.size = stream.total_out;
    deflateEnd(&stream);
    buffer_free(bytes);
    *bytes = packed;
}

/* Random tiles with random flips. `coding` is csv, xml, base64, zlib or gzip. */
static void put_numbers(Buffer *out, const char *coding, int count, Random *random)
{
    Buffer bytes = {0};
    for (int i = 0; i < count; i++) {
        uint32_t number = (uint32_t)random_below(random, TILES + 1);
        number |= number ? (uint32_t)random_below(random, 8) << 29 : 0;
        buffer_put_le(&bytes, number, 4);
        if (text_equal(coding, "csv"))
            buffer_printf(out, "%s%u", i == 0 ? "\n" : ",", number);
        else if (text_equal(coding, "xml"))
            buffer_printf(out, "<tile gid='%u'/>", number);
    }
    if (text_equal(coding, "zlib") || text_equal(coding, "gzip"))
        compress_in_place(&bytes, text_equal(coding, "gzip"));
    if (!text_equal(coding, "csv") && !text_equal(coding, "xml")) {
        buffer_printf(out, "\n   ");
        buffer_reserve(out, 2 * bytes.size + 8);
        out->size += (size_t)EVP_EncodeBlock(out->data + out->size, bytes.data, (int)bytes.size);
        buffer_printf(out, "\n  ");
    }
    buffer_free(&bytes);
}

static void put_layer(Buffer *out, const char *attributes, const char *coding, Random *random)
{
    buffer_printf(out, "<layer name='L' width='%d' height='%d' %s><data", COLUMNS, ROWS, attributes);
    if (text_equal(coding, "zlib") || text_equal(coding, "gzip"))
        buffer_printf(out, " encoding='base64' compression='%s'", coding);
    else if (!text_equal(coding, "xml"))
        buffer_printf(out, " encoding='%s'", coding);
    buffer_printf(out, ">");
    put_numbers(out, coding, COLUMNS * ROWS, random);
    buffer_printf(out, "</data></layer>\n");
}

static const char *write_map(const char *attributes, int columns, int rows, const char *body)
{
    char *text = text_format(
        "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' %s width='%d' height='%d'>" TILESETS
        "\n%s</map>",
        attributes, columns, rows, body);
    const char *path = scratch_write_text("Vale.tmx", text);
    free(text);
    return path;
}

static void assert_like_tiled(const char *path, int tolerance)
{
    process_run_ok(IMPORT("--force", "--name", "Vale", path));
    process_run_ok(ARGS("tmxrasterizer", "--hide-layer", "Objects", path, scratch_path("tiled.png")));
    const Stage *stage = imported_stage("Vale");
    Image drawn, ground = imported_ground(stage);
    Error error;
    assert_ok(image_load(scratch_path("tiled.png"), MAP_SIDE_LIMIT, &drawn, &error), error);
    Image expected = image_create(drawn.width, drawn.height);
    image_fill(&expected, image_area(&expected), stage->map->background);
    image_blend(&expected, 0, 0, &drawn, image_area(&drawn));
    assert_alike(&ground, &expected, tolerance);
    image_free(&expected);
    image_free(&drawn);
    image_free(&ground);
    stage_release(stage);
}

#define ORTHOGONAL "orientation='orthogonal' tilewidth='32' tileheight='32'"
#define ISOMETRIC "orientation='isometric' tilewidth='64' tileheight='32'"

TEST(every_coding_orientation_and_order_gives_tileds_pixels)
{
    static const char *const cases[][2] = {
        {ORTHOGONAL, "csv"},
        {ORTHOGONAL " renderorder='left-up'", "base64"},
        {ORTHOGONAL " renderorder='right-up' backgroundcolor='#204060'", "zlib"},
        {ORTHOGONAL " renderorder='left-down'", "xml"},
        {ISOMETRIC, "gzip"},
        {"orientation='isometric' tilewidth='50' tileheight='36'", "csv"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Random random = {i};
        Buffer body = {0};
        put_layer(&body, "", cases[i][1], &random);
        put_layer(&body, "visible='0'", cases[i][1], &random);
        put_layer(&body, "", cases[i][1], &random);
        assert_like_tiled(write_map(cases[i][0], COLUMNS, ROWS, buffer_text(&body)), 0);
        buffer_free(&body);
    }
}

TEST(groups_offsets_opacity_tints_and_pictures_are_as_in_tiled)
{
    Random random = {1};
    Buffer body = {0};
    put_layer(&body, "", "csv", &random);
    buffer_printf(&body, "<group name='G' offsetx='-7' offsety='12' opacity='0.8'>");
    put_layer(&body, "offsetx='2' opacity='0.5'", "csv", &random);
    /* Versions of Tiled differ in the margin that they add for a picture's offset to either side. */
    buffer_printf(&body, "<imagelayer name='I' offsetx='7' offsety='-3'><image "
                         "source='tall.png'/></imagelayer></group><group visible='0'>");
    put_layer(&body, "", "csv", &random);
    buffer_printf(&body, "</group>");
    assert_like_tiled(write_map(ORTHOGONAL, COLUMNS, ROWS, buffer_text(&body)), 5);

    body.size = 0;
    put_layer(&body, "tintcolor='#ff8040'", "csv", &random);
    assert_like_tiled(write_map(ISOMETRIC, COLUMNS, ROWS, buffer_text(&body)), 2);
    buffer_free(&body);
}

TEST(an_infinite_map_is_joined_from_its_chunks)
{
    static const char *const kinds[] = {ORTHOGONAL " infinite='1'", ISOMETRIC " infinite='1'"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Random random = {i};
        Buffer body = {0};
        buffer_printf(&body,
                      "<layer name='Empty' width='9' height='9'><data encoding='csv'/></layer>"
                      "<layer name='L' width='9' height='9'><data encoding='base64' compression='zlib'>");
        for (int chunk = 0; chunk < 3; chunk++) {
            buffer_printf(&body, "<chunk x='%d' y='%d' width='16' height='16'>", chunk % 2 * 16 - 16,
                          chunk / 2 * 16 - 16);
            put_numbers(&body, "zlib", 16 * 16, &random);
            buffer_printf(&body, "</chunk>");
        }
        buffer_printf(&body, "</data></layer>");
        /* With any other height, Tiled 1.8 cuts the right side off an infinite isometric map. */
        assert_like_tiled(write_map(kinds[i], 9, 0, buffer_text(&body)), 0);
        buffer_free(&body);
    }
}

TEST(the_examples_that_come_with_tiled_match)
{
    static const char *const names[] = {"desert", "isometric_grass_and_water", "perspective_walls", "sewers",
                                        "rpg/island"};
    if (!fs_is_folder("/usr/share/doc/tiled/examples"))
        skip(); /* slim systems install no documentation */
    process_run_ok(ARGS("cp", "-rL", "/usr/share/doc/tiled/examples", scratch_path("examples")));
    process_run_ok(ARGS("gunzip", "-rq", scratch_path("examples"))); /* Debian packs the larger files */
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_like_tiled(scratch_path("examples/%s.tmx", names[i]), 3);
}

#define LAYER(attributes, numbers) \
    "<layer width='4' height='2' " attributes "><data encoding='csv'>" numbers "</data></layer>"
#define FLOOR LAYER("name='Floor'", "1,1,1,1,1,1,1,1")

static const Stage *import(const char *attributes, int columns, int rows, const char *body)
{
    process_run_ok(IMPORT("--force", write_map(attributes, columns, rows, body)));
    return imported_stage("Vale");
}

static bool is_open(const Stage *stage, float x, float y)
{
    return walk_grid_is_open(&stage->walk, (Vec2){x, y});
}

TEST(tiles_block_by_layer_by_property_and_by_shape)
{
    /* Tile 2 collides; the left half of tile 3 does, which is the right half once it is flipped. */
    const Stage *stage = import(ORTHOGONAL, 4, 2,
                                LAYER("name='Floor'", "1,2,3,2147483651,1,1,1,1")
                                    LAYER("name='Collision'", "0,0,0,0,0,0,9,0"));
    for (int x = 2; x < 128; x += 4) {
        assert_int_equal(is_open(stage, (float)x, 30), x < 32 || (x > 80 && x < 112));
        assert_int_equal(is_open(stage, (float)x, 34), x < 64 || x > 96);
    }
    Image marked = imported_ground(stage);
    stage_release(stage);

    stage = import(ORTHOGONAL, 4, 2, LAYER("name='Floor'", "1,2,3,2147483651,1,1,1,1"));
    Image plain = imported_ground(stage);
    assert_alike(&marked, &plain, 0);
    image_free(&marked);
    image_free(&plain);
    stage_release(stage);
}

TEST(a_tall_obstacle_blocks_at_its_foot_even_upside_down)
{
    const Stage *stage =
        import(ORTHOGONAL, 8, 8,
               "<objectgroup name='Things'><object id='1' type='Block' gid='1073741833' x='64' "
               "y='160' width='40' height='70'/></objectgroup>");
    assert_false(is_open(stage, 80, 150));
    assert_true(is_open(stage, 80, 104));
    stage_release(stage);
}

TEST(an_isometric_map_is_open_on_its_diamond_only)
{
    process_run_ok(IMPORT("--collision", "Walls",
                          write_map(ISOMETRIC, 4, 2, FLOOR LAYER("name='walls'", "0,1,0,0,0,0,0,0"))));
    const Stage *stage = imported_stage("Vale");
    assert_true(is_open(stage, 64, 16));
    assert_false(is_open(stage, 96, 32));
    assert_true(is_open(stage, 128, 48));
    assert_false(is_open(stage, 8, 8));
    assert_false(is_open(stage, 180, 16));
    stage_release(stage);
}

TEST(shapes_block_and_a_line_has_no_gaps)
{
    const Stage *stage = import(
        ORTHOGONAL, 20, 20,
        "<objectgroup name='Collision' visible='0'><object id='1' x='32' y='32' width='64' height='32'/>"
        "<object id='2' x='200' y='20' width='100' height='100'><ellipse/></object>"
        "<object id='3' x='0' y='200'><polygon points='0,0 100,0 0,100'/></object>"
        "<object id='4' x='400' y='200' width='100' height='20' rotation='90'/></objectgroup>"
        "<objectgroup name='Things'><object id='5' type='Block' x='0' y='401'><polyline points='0,0 "
        "640,97'/></object></objectgroup>");
    assert_false(is_open(stage, 33, 33) || is_open(stage, 95, 63));
    assert_true(is_open(stage, 31, 40) && is_open(stage, 97, 40) && is_open(stage, 40, 65));
    assert_false(is_open(stage, 250, 70));
    assert_true(is_open(stage, 204, 24));
    assert_false(is_open(stage, 20, 220));
    assert_true(is_open(stage, 80, 280));
    assert_false(is_open(stage, 390, 290));
    assert_true(is_open(stage, 450, 210));
    for (int x = 0; x < 640; x++)
        assert_false(is_open(stage, (float)x, 401 + 97.0F * (float)x / 640) &&
                     is_open(stage, (float)x, 405 + 97.0F * (float)x / 640) &&
                     is_open(stage, (float)x, 397 + 97.0F * (float)x / 640));
    assert_int_equal(stage->objects.count, 0);
    stage_release(stage);
}

TEST(objects_become_portals_starts_npcs_and_monsters)
{
    scratch_write_text("wolf.tx",
                       "<template><object type='monster' name='Wolf'><properties><property name='code' "
                       "type='int' value='5'/>"
                       "<property name='health' value='10'/></properties><point/></object></template>");
    const Stage *stage = import(
        ORTHOGONAL, 20, 20,
        "<properties><property name='title' value='The Vale'/></properties><objectgroup name='Objects' "
        "offsetx='10'>"
        "<object id='1' name='To the cave' class='Portal' x='0' y='0' width='64' height='32'><properties>"
        "<property name='scene' value='Cave'/><property name='arrival' value='Mouth'/></properties></object>"
        "<object id='2' type='start' x='90' y='200'><point/></object>"
        "<object id='3' name='Ann' type='NPC' x='190' y='200'><properties><property name='Code' "
        "value='3'/><property name='facing' value='90'/>"
        "<property name='lines'>Hello &amp; welcome.\n\nGoodbye.</property></properties></object>"
        "<object id='4' template='wolf.tx' x='290' y='200'><properties><property name='Health' "
        "value='70'/></properties></object></objectgroup>");
    assert_string_equal(stage->title, "The Vale");
    const StageObject *portal = stage_portal_at(stage, (Vec2){72, 30});
    assert_non_null(portal);
    assert_null(stage_portal_at(stage, (Vec2){76, 30}));
    assert_string_equal(portal->prefab->portal.arrival, "Mouth");
    assert_string_equal(portal->prefab->portal.label, "To the cave");
    assert_true(vec2_distance(stage_start(stage, NULL).position, (Vec2){100, 200}) == 0);

    const StageObject *npc = imported_object(stage, "Vale-Npc");
    assert_int_equal(npc->facing, 2);
    assert_int_equal(npc->prefab->actor.lines.count, 2);
    assert_string_equal(npc->prefab->actor.lines.items[0], "Hello & welcome.");
    const PrefabActor *wolf = &imported_object(stage, "Vale-Monster")->prefab->actor;
    assert_string_equal(wolf->name, "Wolf");
    assert_int_equal(wolf->code, 5);
    assert_int_equal(wolf->health, 70);
    stage_release(stage);
}

/* As the client would draw it, on a picture of the whole map. */
static void draw_prop(Image *target, const Stage *stage, const StageObject *object)
{
    const PrefabPicture *picture = &object->prefab->picture;
    Image image, turned;
    Error error;
    Vec2 anchor = picture->anchor;
    assert_ok(image_load(scratch_path("tree/%s", picture->file), PREFAB_SIDE_LIMIT, &image, &error), error);
    assert_ok(
        image_transform(&image, object->scale, object->turn, PREFAB_SIDE_LIMIT, &anchor, &turned, &error),
        error);
    image_blend(target, (int)lroundf(object->position.x - anchor.x) - stage->map->area.x,
                (int)lroundf(object->position.y - anchor.y) - stage->map->area.y, &turned,
                image_area(&turned));
    image_free(&turned);
    image_free(&image);
}

TEST(props_stand_where_tiled_draws_them)
{
    static const char *const kinds[] = {ORTHOGONAL, ISOMETRIC};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Stage *stage =
            import(kinds[i], 12, 12,
                   LAYER("name='Props'",
                         "0,0,0,0,0,0,536870922,0") "<objectgroup name='Things'><object id='1' gid='9' "
                                                    "x='120' y='200' width='40' height='70'/>"
                                                    "<object id='2' gid='2147483658' x='300' y='150' "
                                                    "width='40' height='70' rotation='90'/>"
                                                    "<object id='3' gid='9' x='300' y='300'/><object id='4' "
                                                    "gid='9' x='90' y='290' visible='0'/></objectgroup>");
        assert_int_equal(stage->objects.count, 4);
        assert_int_equal(stage->prefabs.count, 3);
        Image ours = image_create(stage->map->area.width, stage->map->area.height), theirs;
        ARRAY_EACH (const StageObject, object, &stage->objects)
            draw_prop(&ours, stage, object);
        process_run_ok(ARGS("tmxrasterizer", scratch_path("Vale.tmx"), scratch_path("tiled.png")));
        Error error;
        assert_ok(image_load(scratch_path("tiled.png"), MAP_SIDE_LIMIT, &theirs, &error), error);
        assert_alike(&ours, &theirs, 0);
        image_free(&ours);
        image_free(&theirs);
        stage_release(stage);
    }
}

TEST(a_name_finds_a_prefab_of_the_tree_or_is_reported_once)
{
    scratch_write_text("tree/Prefab/Well.xml", "<Prefab><Block Width='20' Height='20'/></Prefab>");
    const char *map = write_map(
        ORTHOGONAL, 4, 2,
        FLOOR
        "<objectgroup><object id='1' name='Well (2)' gid='1' x='32' y='48'/>"
        "<object id='2' name='Chest' x='5' y='5'/><object id='3' name='Chest' x='9' y='5'/></objectgroup>");
    const char *warning = strstr(process_run_ok(IMPORT(map)).errors, "Prefab/Chest.xml");
    assert_non_null(warning);
    assert_null(strstr(warning + 1, "Prefab/Chest.xml"));
    const Stage *stage = imported_stage("Vale");
    assert_true(vec2_distance(imported_object(stage, "Well")->position, (Vec2){48, 48}) == 0);
    assert_string_equal(stage->unknown.items[0], "Chest");
    stage_release(stage);
}

static void assert_refused(const char *path, const char *message)
{
    Outcome outcome = process_run(IMPORT(path));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, path);
    assert_contains(outcome.errors, message);
    assert_false(fs_is_folder(scratch_path("tree")));
}

TEST(faults_name_file_line_and_cause_and_write_nothing)
{
    static const char *const cases[][2] = {
        {LAYER("", "1,1,1"), "line 3: the data has fewer than the 8 tiles"},
        {LAYER("", "1,1,1,1,1,1,1,1,1"), "line 3: the data has more than the 8 tiles"},
        {LAYER("", "1,1,x,1,1,1,1,1"), "\"x\" is not a tile number"},
        {LAYER("", "1,1,1,1,1,99,1,1"),
         "cell 1,1: line 2: tile 90 is used, and the picture of \"tall\" holds only 4"},
        {LAYER("name='Collision'", "1,1,1,1,1,1,1,1"), "all of its ground is blocked"},
        {"<layer width='4' height='2'><data encoding='base64' compression='zstd'>AA==</data></layer>",
         "Tile Layer Format"},
        {"<layer width='4' height='2'><data encoding='base64' compression='zlib'>AAAA</data></layer>",
         "damaged"},
        {"<layer width='4' height='2'><data encoding='base64'>*</data></layer>", "not base64"},
        {"<layer width='60000' height='60000'><data encoding='csv'>1</data></layer>",
         "more than 64 million cells"},
        {"<tileset firstgid='50' source='gone.tsx'/>", "gone.tsx: No such file"},
        {"<imagelayer><image source='gone.png'/></imagelayer>", "gone.png: No such file"},
        {"<objectgroup><object id='7' type='portal'/></objectgroup>",
         "line 3: object 7: Portal needs the Scene"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(write_map(ORTHOGONAL, 4, 2, cases[i][0]), cases[i][1]);
    assert_refused(write_map("orientation='hexagonal'", 4, 2, ""), "none of orthogonal, isometric");
    assert_refused(write_map(ORTHOGONAL, 4000, 2, ""), "the limit is 65536 a side");
    assert_refused(scratch_write_text("Vale.tmj", "{\"layers\":[]}"), "save it as .tmx");
}

TEST(a_changed_map_replaces_nothing_unless_forced)
{
    process_run_ok(IMPORT(write_map(ORTHOGONAL, 4, 2, FLOOR)));
    process_run_ok(IMPORT(scratch_path("Vale.tmx")));
    Span before = scratch_read("tree/Map/Vale/0-0.png");
    Outcome outcome = process_run(IMPORT(write_map(ORTHOGONAL, 4, 2, LAYER("", "5,5,5,5,5,5,5,5"))));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "--force");
    assert_true(span_equal(before, scratch_read("tree/Map/Vale/0-0.png")));
}

#define tiled_test(name) cmocka_unit_test_setup(name, setup)

int main(void)
{
    const struct CMUnitTest tests[] = {
        tiled_test(every_coding_orientation_and_order_gives_tileds_pixels),
        tiled_test(groups_offsets_opacity_tints_and_pictures_are_as_in_tiled),
        tiled_test(an_infinite_map_is_joined_from_its_chunks),
        tiled_test(the_examples_that_come_with_tiled_match),
        tiled_test(tiles_block_by_layer_by_property_and_by_shape),
        tiled_test(a_tall_obstacle_blocks_at_its_foot_even_upside_down),
        tiled_test(an_isometric_map_is_open_on_its_diamond_only),
        tiled_test(shapes_block_and_a_line_has_no_gaps),
        tiled_test(objects_become_portals_starts_npcs_and_monsters),
        tiled_test(props_stand_where_tiled_draws_them),
        tiled_test(a_name_finds_a_prefab_of_the_tree_or_is_reported_once),
        tiled_test(faults_name_file_line_and_cause_and_write_nothing),
        tiled_test(a_changed_map_replaces_nothing_unless_forced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
