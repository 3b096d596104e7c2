#include "world/terms.h"

#include "base/text.h"
#include "world/need.h"

const char *terms_notice_text(Notice notice)
{
    static const char *const texts[NOTICE_COUNT] = {
        [NOTICE_SCENE_FAILED] = "That scene cannot be loaded.",
        [NOTICE_PORTALS_ONLY] = "Online, only portals lead to other scenes.",
        [NOTICE_CONTENT_MISMATCH] = "Your copy of this scene differs from the world's.",
        [NOTICE_CODE_REFUSED] = "This world does not let players wear that.",
        [NOTICE_NO_SUCH_PLAYER] = "Nobody of that name is here.",
        [NOTICE_MUTED] = "You are muted.",
        [NOTICE_CHAT_TOO_FAST] = "You are chatting too fast.",
        [NOTICE_OUT_OF_RANGE] = "That is out of reach.",
        [NOTICE_NOT_READY] = "That is not ready yet.",
    };
    return texts[notice];
}

const char *terms_parting_text(Parting parting)
{
    static const char *const texts[PARTING_COUNT] = {
        [PARTING_NONE] = "",
        [PARTING_UNREACHABLE] = "The world cannot be reached.",
        [PARTING_LOST] = "The connection to the world was lost.",
        [PARTING_SHUTDOWN] = "The world has shut down.",
        [PARTING_FULL] = "The world is full.",
        [PARTING_UNTRUSTED] = "The world's identity cannot be trusted.",
        [PARTING_VERSION] = "This client and the world are of different versions.",
        [PARTING_BAD_NAME] = "A name has 1 to 24 visible characters, and no space at either end.",
        [PARTING_NAME_TAKEN] = "That name belongs to somebody else.",
        [PARTING_BANNED] = "You are banned from this world.",
        [PARTING_KICKED] = "You were removed from the world.",
        [PARTING_REPLACED] = "You have joined from somewhere else.",
        [PARTING_NONSENSE] = "A message between this client and the world made no sense.",
    };
    return texts[parting];
}

bool terms_parting_is_temporary(Parting parting)
{
    return parting == PARTING_UNREACHABLE || parting == PARTING_LOST || parting == PARTING_SHUTDOWN ||
           parting == PARTING_FULL;
}

/* Characters that show as nothing or as a space, with which one name could pass for another. */
static bool is_invisible(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0xa0, 0xa0},     {0xad, 0xad},     {0x34f, 0x34f},   {0x115f, 0x1160},
        {0x1680, 0x1680}, {0x180b, 0x180f}, {0x2000, 0x200f}, {0x2028, 0x202f},
        {0x205f, 0x206f}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
        {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}, {0xffa0, 0xffa0}, {0xe0000, 0xe0fff},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

bool terms_name_is_valid(const char *name)
{
    Span rest = span_of_text(name);
    if (rest.size == 0 || name[0] == ' ' || name[rest.size - 1] == ' ' || !text_is_printable(rest))
        return false;
    for (int count = 1; rest.size > 0; count++)
        if (count > PLAYER_NAME_CHARACTERS || is_invisible(text_next_character(&rest)))
            return false;
    return true;
}

static bool is_text(const char *text, size_t size_limit)
{
    Span bytes = span_of_text(text);
    return bytes.size > 0 && bytes.size < size_limit && text_is_printable(bytes);
}

bool terms_chat_is_valid(const char *text)
{
    return is_text(text, CHAT_SIZE);
}

bool terms_scene_is_valid(const char *scene)
{
    return is_text(scene, SCENE_NAME_SIZE);
}
