#include "client/hud_chat.h"

enum {
    LINE_SHOWN_MS = 20000,
    LINE_FADE_MS = 1500,
    CLOSED_HEIGHT = 140,
    LOG_PADDING = 9,
    INPUT_HEIGHT = 32,
    PAGE_LINES = 6
};

static void drop_command(Chat *chat)
{
    if (chat->command)
        console_call_free(chat->command);
    free(chat->command);
    chat->command = NULL;
}

void chat_free(Chat *chat)
{
    for (size_t i = 0; i < CHAT_LOG_LINES; i++)
        free(chat->lines[i].text);
    editor_free(&chat->editor);
    drop_command(chat);
    *chat = (Chat){0};
}

void chat_add(Chat *chat, const InterfaceState *state, Color color, const char *text)
{
    ChatLine *line = &chat->lines[chat->line_count++ % CHAT_LOG_LINES];
    free(line->text);
    *line = (ChatLine){text_copy(text), color, state->ui->now_ms};
    /* Somebody who is reading further up keeps their place. */
    chat->scroll += chat->scroll > 0;
}

void chat_notice(Chat *chat, const InterfaceState *state, const GuestEvent *event)
{
    static const struct {
        const char *phrase;
        Color color;
    } channels[CHAT_CHANNEL_COUNT] = {
        [CHAT_NEAR] = {"chat.near", THEME_TEXT},
        [CHAT_WORLD] = {"chat.world", THEME_INFO},
        [CHAT_WHISPER] = {"chat.whisper", THEME_WHISPER},
        [CHAT_WHISPER_SENT] = {"chat.whisper_sent", THEME_WHISPER},
        [CHAT_NPC] = {"chat.near", THEME_ACCENT_HOVER},
    };
    static const char *const notices[NOTICE_COUNT] = {
        [NOTICE_SCENE_FAILED] = "notice.scene_failed",         [NOTICE_PORTALS_ONLY] = "notice.portals_only",
        [NOTICE_CONTENT_MISMATCH] = "notice.content_mismatch", [NOTICE_CODE_REFUSED] = "notice.code_refused",
        [NOTICE_NO_SUCH_PLAYER] = "notice.no_such_player",     [NOTICE_MUTED] = "notice.muted",
        [NOTICE_CHAT_TOO_FAST] = "notice.chat_too_fast",       [NOTICE_OUT_OF_RANGE] = "notice.out_of_range",
    };
    if (event->kind == GUEST_EVENT_CHAT) {
        Phrase line = ui_format(state->ui, channels[event->channel].phrase, event->name, event->text);
        chat_add(chat, state, channels[event->channel].color, line.text);
        if (event->channel == CHAT_WHISPER)
            text_set(chat->reply_to, sizeof chat->reply_to, event->name);
    } else if (event->kind == GUEST_EVENT_NOTICE && event->notice != NOTICE_NOT_READY) {
        /* The hotbar already shows what is not ready. */
        const char *id = notices[event->notice] ? notices[event->notice] : terms_notice_text(event->notice);
        chat_add(chat, state, THEME_BAD, ui_format(state->ui, id, event->text).text);
    }
}

/* Cuts the first word off, or what stands in double quotes, since a name may hold spaces. */
static char *cut_word(char **rest)
{
    bool quoted = **rest == '"';
    char *word = *rest + quoted;
    char *end = word + strcspn(word, quoted ? "\"" : " ");
    *rest = end;
    if (*end) {
        *end = '\0';
        *rest = text_trim(end + 1);
    }
    return word;
}

static void say(Chat *chat, const InterfaceState *state, ChatChannel channel, const char *to,
                const char *text)
{
    Error error;
    if (!*text || (to && !*to))
        chat_add(chat, state, THEME_MUTED, ui_text(state->ui, "chat.usage"));
    else if (!guest_chat(game_guest(state->game), channel, to, text, &error))
        chat_add(chat, state, THEME_BAD, ui_format(state->ui, "chat.failed", error.text).text);
}

static void submit_command(Chat *chat, const InterfaceState *state, const char *line)
{
    char *copy = text_copy(line);
    char *rest = copy;
    const char *verb = cut_word(&rest);
    if (text_equal_nocase(verb, "w") || text_equal_nocase(verb, "whisper")) {
        const char *to = cut_word(&rest);
        say(chat, state, CHAT_WHISPER, to, rest);
    } else if (text_equal_nocase(verb, "r")) {
        say(chat, state, CHAT_WHISPER, chat->reply_to, rest);
    } else if (text_equal_nocase(verb, "world")) {
        say(chat, state, CHAT_WORLD, NULL, rest);
    } else {
        drop_command(chat);
        chat->asked_for_help = text_equal_nocase(verb, "help");
        chat->command = NEW(ConsoleCall);
        console_call_init(chat->command, line, state->ui->now_ms);
    }
    free(copy);
}

static void submit(Chat *chat, const InterfaceState *state)
{
    char *copy = text_copy(chat->editor.text);
    const char *line = text_trim(copy);
    if (*line == '/')
        submit_command(chat, state, line + 1);
    else if (*line)
        say(chat, state, chat->to_world ? CHAT_WORLD : CHAT_NEAR, NULL, line);
    editor_commit(&chat->editor);
    free(copy);
}

void chat_run_command(Chat *chat, InterfaceState *state)
{
    if (!chat->command)
        return;
    ConsoleResult result = console_run(state->console, chat->command, state->ui->now_ms);
    if (result == CONSOLE_WAITING)
        return;
    for (char *line = buffer_text(&chat->command->output); *line;) {
        char *end = line + strcspn(line, "\n");
        bool more = *end;
        *end = '\0';
        chat_add(chat, state, THEME_MUTED, line);
        line = end + more;
    }
    /* Last, or the list of commands would push it out of sight. */
    if (chat->asked_for_help)
        chat_add(chat, state, THEME_TEXT, ui_text(state->ui, "chat.usage"));
    if (result == CONSOLE_FAILED)
        chat_add(chat, state, THEME_BAD, chat->command->error.text);
    drop_command(chat);
}

/* From the newest upward. Closed, each line has its own strip in place of the panel, and fades with age. */
static void draw_log(const Chat *chat, Ui *ui, Box box)
{
    ui_name(ui, "chat.log", box);
    size_t kept = MIN_OF(chat->line_count, CHAT_LOG_LINES);
    float step = paint_line_height(&ui->painter, (Type){0});
    for (size_t back = chat->scroll; back < kept && box.height >= step; back++) {
        const ChatLine *line = &chat->lines[(chat->line_count - 1 - back) % CHAT_LOG_LINES];
        float opacity = chat->open ? 1 : (float)(line->added_ms + LINE_SHOWN_MS - ui->now_ms) / LINE_FADE_MS;
        if (opacity <= 0)
            break;
        Painter painter = paint_faded(&ui->painter, opacity);
        Type type = {.color = line->color};
        Vec2 size = paint_paragraph_size(&painter, box.width, line->text, type);
        if (size.y > box.height && back > chat->scroll)
            break;
        Box place = box_cut_bottom(&box, fminf(size.y, box.height));
        if (!chat->open)
            paint_round(&painter, box_inset((Box){place.x, place.y, size.x, place.height}, -LOG_PADDING, -2),
                        6, THEME_GLASS);
        paint_paragraph(&painter, place, line->text, type);
        box_cut_bottom(&box, chat->open ? 2 : 6);
    }
}

static void scroll_log(Chat *chat, Ui *ui, Box box)
{
    int kept = (int)MIN_OF(chat->line_count, CHAT_LOG_LINES);
    int wanted =
        (int)chat->scroll + ui->wheel + (ui_take(ui, UI_PAGE_BACK) - ui_take(ui, UI_PAGE_ON)) * PAGE_LINES;
    chat->scroll = (size_t)MAX_OF(MIN_OF(wanted, kept - 1), 0);
    if (!chat->scroll)
        return;
    float height = box.height / 5;
    float top = box.y + (box.height - height) * (1 - (float)chat->scroll / (float)(kept - 1));
    paint_round(&ui->painter, (Box){box.x + box.width + 3, top, 3, height}, 2, THEME_FAINT);
}

static void draw_input(Chat *chat, InterfaceState *state, Box row)
{
    Ui *ui = state->ui;
    Button channel = {.id = {"chat.channel"},
                      .text = ui_text(ui, chat->to_world ? "chat.to_world" : "chat.to_near"),
                      .kind = BUTTON_GLASS,
                      .selected = chat->to_world};
    if (widget_button(ui, box_cut_left(&row, widget_button_width(ui, channel)), channel) ||
        ui_take(ui, UI_NEXT))
        chat->to_world ^= true;
    box_cut_left(&row, 6);

    TextField field = {.id = {"chat.input"}, .hint = ui_text(ui, "chat.hint")};
    ui_navigate(ui);
    ui_focus(ui, field.id);
    bool sent = widget_field(ui, row, field, &chat->editor);
    if (sent)
        submit(chat, state);
    if (sent || ui_take(ui, UI_CANCEL))
        chat->open = false;
}

void chat_draw(Chat *chat, InterfaceState *state, Box box, bool shows_log)
{
    Ui *ui = state->ui;
    if (state->opens_chat) {
        chat->open = true;
        chat->editor.limit = CHAT_SIZE - 1;
        if (*state->chat_start)
            editor_set(&chat->editor, state->chat_start);
        state->opens_chat = false;
    }
    chat->open &= !ui->inert;
    Box row = box_cut_bottom(&box, chat->open ? INPUT_HEIGHT : 0);
    if (!chat->open) {
        chat->scroll = 0;
        if (shows_log)
            draw_log(chat, ui, box_inset(box_cut_bottom(&box, CLOSED_HEIGHT), LOG_PADDING, 2));
        return;
    }
    box_cut_bottom(&box, 6);
    widget_glass(&ui->painter, box, THEME_RADIUS);
    ui_cover(ui, box);
    scroll_log(chat, ui, box_inset(box, LOG_PADDING, 8));
    draw_log(chat, ui, box_inset(box, LOG_PADDING, 8));
    draw_input(chat, state, row);
}
