#include "client/screen_join.h"

#include "client/screen_backdrop.h"

enum {
    PANEL_WIDTH = 420,
    LABEL_HEIGHT = 22,
    ROW_HEIGHT = LABEL_HEIGHT + THEME_CONTROL_HEIGHT + 10,
    PLAY_HEIGHT = 40,
    STARTER_HEIGHT = 34,
    FAULT_HEIGHT_LIMIT = 136,
    TYPING_PAUSE_MS = 500,
};

static const struct {
    const char *label, *hint;
    Icon icon;
} rows[JOIN_FIELD_COUNT] = {
    [JOIN_SOURCE] = {"join.source", "join.source_hint", ICON_GLOBE},
    [JOIN_WORLD] = {"join.world", "join.world_hint", ICON_SERVER},
    [JOIN_NAME] = {"join.name", "join.name_hint", ICON_PERSON},
};

void join_open(JoinScreen *join, const InterfaceState *state)
{
    const Settings *settings = state->settings;
    const Destination *configured = &settings->destination;
    /* Whoever leaves a game that the command line named comes back to that one. */
    bool was_told = !settings->starts_at_join_screen && !join->has_joined;
    const Destination *last = was_told ? configured : &settings->preferences.last_joined;
    bool chooses = settings->choose_server;
    join_close(join);
    join->phase = JOIN_EDITING;
    join->fields[JOIN_WORLD].limit = SETTINGS_WORD_SIZE - 1;
    join->fields[JOIN_NAME].limit = ACTOR_NAME_SIZE - 1;
    editor_set(&join->fields[JOIN_SOURCE], chooses && *last->source ? last->source : configured->source);
    editor_set(&join->fields[JOIN_WORLD], chooses && *last->world ? last->world : configured->world);
    editor_set(&join->fields[JOIN_NAME], *last->name ? last->name : configured->name);
    bool is_new = chooses && !*join->fields[JOIN_SOURCE].text;
    ui_focus(state->ui, (UiId){.name = rows[is_new ? JOIN_SOURCE : JOIN_NAME].label});
}

void join_close(JoinScreen *join)
{
    join_check_stop(&join->check);
    status_poll_stop(join->poll);
    for (int i = 0; i < JOIN_FIELD_COUNT; i++)
        editor_free(&join->fields[i]);
    *join = (JoinScreen){.has_joined = join->has_joined};
}

static void edit_again(JoinScreen *join, const InterfaceState *state)
{
    join_check_stop(&join->check);
    join->phase = JOIN_EDITING;
    if (join->fault.doubt)
        text_set(join->doubted, sizeof join->doubted, join->wanted.source);
    ui_focus(state->ui, (UiId){.name = rows[join->fault.field].label});
}

void join_fail(JoinScreen *join, const InterfaceState *state, const Error *error)
{
    join->fault = (JoinFault){.field = JOIN_SOURCE, .phrase = "join.bad_source", .detail = *error};
    edit_again(join, state);
}

static void read_field(const Editor *editor, char *field, size_t size)
{
    char *copy = text_copy(editor->text);
    text_set(field, size, text_trim(copy));
    free(copy);
}

static void submit(JoinScreen *join, const InterfaceState *state, bool starter)
{
    Destination *wanted = &join->wanted;
    *wanted = (Destination){0};
    join->wants_starter = starter;
    read_field(&join->fields[JOIN_NAME], wanted->name, sizeof wanted->name);
    if (!starter) {
        read_field(&join->fields[JOIN_SOURCE], wanted->source, sizeof wanted->source);
        read_field(&join->fields[JOIN_WORLD], wanted->world, sizeof wanted->world);
    }
    join->fault = (JoinFault){0};
    if (!join_check_form(wanted, &join->fault)) {
        edit_again(join, state);
        return;
    }
    if (!starter)
        editor_set(&join->fields[JOIN_SOURCE], wanted->source);
    join->phase = JOIN_REQUESTED;
}

/* What is as configured is not remembered, so that a studio can still move its servers. */
static void remember(const JoinScreen *join, Settings *settings)
{
    Destination *last = &settings->preferences.last_joined;
    text_set(last->name, sizeof last->name, join->wanted.name);
    if (join->wants_starter)
        return;
    *last = join->wanted;
    if (!settings->starts_at_join_screen) /* the destination came from flags, which a restart forgets */
        return;
    if (text_equal(last->source, settings->destination.source))
        last->source[0] = '\0';
    if (text_equal(last->world, settings->destination.world))
        last->world[0] = '\0';
}

static void follow_check(JoinScreen *join, InterfaceState *state)
{
    bool trusts = !*join->wanted.source || text_equal(join->wanted.source, join->doubted);
    JoinVerdict verdict = join_check_game(&join->check, state, trusts, &join->fault);
    if (verdict == JOIN_GOOD) {
        remember(join, state->settings);
        join->has_joined = true;
        join_close(join);
    } else if (verdict == JOIN_BAD) {
        edit_again(join, state);
        state->leaving = true;
    }
}

/* Asks only once the typing has paused, so that half an address is not looked up. */
static void follow_world(JoinScreen *join, double now_ms)
{
    char world[SETTINGS_WORD_SIZE];
    read_field(&join->fields[JOIN_WORLD], world, sizeof world);
    if (!text_equal(world, join->polled)) {
        text_set(join->polled, sizeof join->polled, world);
        status_poll_stop(join->poll);
        join->poll = NULL;
        join->world_typed_ms = now_ms;
    }
    if (*world && !join->poll && now_ms - join->world_typed_ms > TYPING_PAUSE_MS)
        join->poll = status_poll_start(world, 0);
}

static void draw_world_status(const JoinScreen *join, Ui *ui, Box row)
{
    if (!*join->polled)
        return;
    WorldStatus status = join->poll ? status_poll_latest(join->poll) : (WorldStatus){WORLD_ASKING};
    const char *id = status.reach == WORLD_UP     ? "join.up"
                     : status.reach == WORLD_DOWN ? "join.down"
                                                  : "join.asking";
    Phrase text = ui_format(ui, id, state_number(status.players).text,
                            state_number((int64_t)status.round_trip_ms).text);
    Type type = {.size = THEME_TEXT_SMALL, .color = THEME_MUTED};
    Box box = box_cut_right(&row, paint_text_width(&ui->painter, text.text, type));
    paint_text(&ui->painter, box, text.text, type);
    ui_name(ui, id, box);
    paint_round(&ui->painter, box_centered(box_cut_right(&row, 20), 8, 8), 4,
                status.reach == WORLD_UP     ? THEME_GOOD
                : status.reach == WORLD_DOWN ? THEME_BAD
                                             : THEME_FAINT);
}

/* Returns the height that it takes; with `paints`, it also draws at the top of `box`. */
static float draw_fault(const JoinScreen *join, Ui *ui, Box box, bool paints)
{
    const Painter *painter = &ui->painter;
    const JoinFault *fault = &join->fault;
    Type plain = {.size = 12, .color = 0xFFFFC9C4U};
    Type small = {.size = THEME_TEXT_SMALL, .color = THEME_MUTED};
    if (!fault->phrase)
        return 0;
    Phrase headline = ui_format(ui, fault->phrase, state_number(PLAYER_NAME_CHARACTERS).text);
    float text = paint_paragraph_size(painter, box.width - 46, headline.text, plain).y;
    float detail = paint_paragraph_size(painter, box.width - 46, fault->detail.text, small).y;
    float height = fminf(text + detail + (detail > 0 ? 19.0F : 16.0F), FAULT_HEIGHT_LIMIT);
    if (paints) {
        box.height = height;
        ui_name(ui, fault->phrase, box);
        paint_round(painter, box, THEME_RADIUS, color_fade(THEME_BAD, 0.13F));
        icon_paint(painter, ICON_WARNING, (Vec2){box.x + 18, box.y + 16}, 16, THEME_BAD);
        box = (Box){box.x + 36, box.y + 8, box.width - 46, height - 14};
        paint_paragraph(painter, box_cut_top(&box, text + 3), headline.text, plain);
        paint_paragraph(painter, box, fault->detail.text, small);
    }
    return height + 6;
}

/* Returns true for Enter in any of them. */
static bool draw_fields(JoinScreen *join, Ui *ui, Box *box, JoinField first)
{
    bool entered = false;
    for (JoinField i = first; i < JOIN_FIELD_COUNT; i++) {
        Box row = box_cut_top(box, ROW_HEIGHT);
        Box label = box_cut_top(&row, LABEL_HEIGHT);
        label.y -= 2;
        paint_text(&ui->painter, label, ui_text(ui, rows[i].label), (Type){.size = 12, .color = THEME_MUTED});
        if (i == MAX_OF(first, JOIN_WORLD))
            draw_world_status(join, ui, label);
        TextField field = {{.name = rows[i].label},
                           ui_text(ui, rows[i].hint),
                           rows[i].icon,
                           .wrong = join->fault.phrase && join->fault.field == i};
        entered |= widget_field(ui, box_cut_top(&row, THEME_CONTROL_HEIGHT), field, &join->fields[i]);
    }
    return entered;
}

static void draw_waiting(JoinScreen *join, InterfaceState *state, Box row)
{
    Ui *ui = state->ui;
    ui_navigate(ui);
    if (widget_button(ui, box_cut_right(&row, 110), (Button){.id = {"cancel"}}) || ui_take(ui, UI_CANCEL)) {
        edit_again(join, state);
        state->leaving = true;
    }
    widget_spinner(&ui->painter, box_middle(box_cut_left(&row, 36)), 20, ui->now_ms, THEME_ACCENT);
    paint_text(&ui->painter, row, ui_text(ui, "join.connecting"), (Type){0});
}

static void draw_corner(InterfaceState *state)
{
    Ui *ui = state->ui;
    Box room = box_inset(ui->screen, THEME_MARGIN, THEME_MARGIN);
    Box row = box_cut_top(&room, 32);
    if (widget_button(ui, box_cut_right(&row, 34),
                      (Button){.id = {"menu.quit"}, "", ICON_EXIT, BUTTON_GLASS}))
        state->console->quit = true;
    box_cut_right(&row, 6);
    if (widget_button(ui, box_cut_right(&row, 34), (Button){.id = {"settings"}, "", ICON_GEAR, BUTTON_GLASS}))
        state->window = WINDOW_SETTINGS;
    state_choose_language(state, box_cut_left(&row, 140));
}

static void draw_form(JoinScreen *join, InterfaceState *state)
{
    Ui *ui = state->ui;
    const Settings *settings = state->settings;
    JoinField first = settings->choose_server ? JOIN_SOURCE : JOIN_NAME;
    bool offers_starter = settings->choose_server && !*settings->trusted_key;
    float fault = draw_fault(join, ui, (Box){.width = PANEL_WIDTH - 2 * THEME_PADDING}, false);
    float height = (float)((JOIN_FIELD_COUNT - first) * ROW_HEIGHT + PLAY_HEIGHT + 2 * THEME_PADDING +
                           (offers_starter ? STARTER_HEIGHT : 4));
    Box box = backdrop_draw(state, (Vec2){PANEL_WIDTH, height + fault});
    widget_panel(ui, box);
    box = box_inset(box, THEME_PADDING, THEME_PADDING - 2);

    bool editing = join->phase == JOIN_EDITING;
    if (editing)
        ui_navigate(ui);
    bool play = draw_fields(join, ui, &box, first);
    draw_fault(join, ui, box, true);
    box_cut_top(&box, fault + 6);
    Box row = box_cut_top(&box, PLAY_HEIGHT);
    bool insists = *join->doubted && text_equal(join->doubted, join->fields[JOIN_SOURCE].text);
    Button button = {
        .id = {"join.play"}, insists ? ui_text(ui, "join.play_anyway") : NULL, ICON_PLAY, BUTTON_PRIMARY};
    if (editing)
        play |= widget_button(ui, row, button);
    else
        draw_waiting(join, state, row);

    box_cut_top(&box, 8);
    Button starter = {.id = {"join.starter"}, .kind = BUTTON_QUIET, .disabled = !editing};
    bool start = offers_starter && widget_button(ui, box_cut_top(&box, 30), starter);
    if (play || start)
        submit(join, state, start);
}

void join_draw(JoinScreen *join, InterfaceState *state)
{
    follow_world(join, state->ui->now_ms);
    draw_form(join, state);
    draw_corner(state);
    if (join->phase == JOIN_CHECKING)
        follow_check(join, state);
}
