#include "res/pose.h"

#include "base/array.h"
#include "base/text.h"
#include "format/pack.h"

#include <ctype.h>

enum { LONGEST_NUMBER = 9, VARIANTS_A_WORD = 1000 };

/* Where a sprite has two of one line, the earlier word is the better one. */
static const char *const state_words[STATE_COUNT] = {
    "stand idle standing stance wait waiting breathe breathing 站立 站 待机",
    "run running walk walking walkcycle move moving sprint fly flying swim 跑 跑动 奔跑 走 行走 移动",
    "attack attacking atk swing slash melee strike punch thrust stab bite shoot shooting 攻击",
    "cast casting spell spellcast magic skill 施法 魔法 技能",
    "injure injured hurt hit gethit damage damaged flinch pain 受伤 受击",
    "death die dying dies dead 死亡",
};

static const char *const compass_words[COMPASS_POINTS] = {
    "north n up back top 北 上",
    "ne northeast upright 东北 右上",
    "east e right side 东 右",
    "se southeast downright 东南 右下",
    "south s down front bottom 南 下",
    "sw southwest downleft 西南 左下",
    "west w left 西 左",
    "nw northwest upleft 西北 左上",
};

typedef struct Token {
    char text[24];
    bool is_number;
    bool joined; /* nothing stood between it and the one before */
} Token;

typedef ARRAY(Token) Tokens;

typedef enum CharacterKind { SEPARATOR, DIGIT, LETTER, FOREIGN } CharacterKind;

static CharacterKind kind_of(char character)
{
    unsigned char byte = (unsigned char)character;
    if (byte >= 0x80)
        return FOREIGN;
    if (isdigit(byte))
        return DIGIT;
    return isalpha(byte) || byte == '\'' ? LETTER : SEPARATOR;
}

/* A capital starts a word in "WalkDown" and in "NEWalk". */
static bool starts_word(const char *at)
{
    const unsigned char *bytes = (const unsigned char *)at;
    return kind_of(at[0]) != kind_of(at[-1]) ||
           (isupper(bytes[0]) && (islower(bytes[-1]) || islower(bytes[1])));
}

static Tokens split(const char *name)
{
    Tokens tokens = {0};
    for (const char *at = name; *at;) {
        size_t length = 1;
        while (at[length] && !starts_word(at + length))
            length++;
        if (kind_of(*at) != SEPARATOR) {
            Token token = {.is_number = kind_of(*at) == DIGIT,
                           .joined = at > name && kind_of(at[-1]) != SEPARATOR};
            for (size_t i = 0; i < MIN_OF(length, sizeof token.text - 1); i++)
                token.text[i] = (char)tolower((unsigned char)at[i]);
            array_push(&tokens, token);
        }
        at += length;
    }
    return tokens;
}

/* The line that has the word, or POSE_UNKNOWN. `rank` is its place in that line. */
static int find_word(const char *const *lines, int count, const char *word, int *rank)
{
    for (int line = 0; line < count; line++) {
        const char *at = lines[line];
        for (*rank = 0; *at; ++*rank) {
            size_t length = strcspn(at, " ");
            if (span_equal((Span){(const uint8_t *)at, length}, span_of_text(word)))
                return line;
            at += length + (at[length] == ' ');
        }
    }
    return POSE_UNKNOWN;
}

/* "north" then "east" is north-east. Otherwise the later word wins. */
static int combine(int earlier, int later)
{
    if (earlier == POSE_UNKNOWN || earlier % 2 || later % 2 || (earlier - later) % 4 == 0)
        return later;
    return compass_toward(vec2_add(compass_vector(earlier), compass_vector(later)));
}

/* As in "64x64" and "@2x". */
static bool is_part_of_size(const Tokens *tokens, size_t index)
{
    const Token *token = &tokens->items[index];
    return (index + 1 < tokens->count && token[1].joined && text_equal(token[1].text, "x")) ||
           (token->joined && index >= 2 && text_equal(token[-1].text, "x") && token[-2].is_number);
}

static int number_of(const Token *token)
{
    size_t length = strlen(token->text);
    return (int)strtol(token->text + (length > LONGEST_NUMBER ? length - LONGEST_NUMBER : 0), NULL, 10);
}

static Pose pose_from_words(const Tokens *tokens)
{
    Pose pose = {POSE_UNKNOWN, 0, POSE_UNKNOWN, POSE_UNKNOWN, POSE_UNKNOWN};
    int previous_compass = POSE_UNKNOWN;
    bool after_state = false;
    bool frame_may_be_variant = false; /* the 2 of "attack2" is one if another number follows */

    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        int rank;
        int compass = find_word(compass_words, COMPASS_POINTS, token->text, &rank);
        int state = find_word(state_words, STATE_COUNT, token->text, &rank);
        if (compass != POSE_UNKNOWN) {
            pose.compass = combine(previous_compass, compass);
        } else if (state != POSE_UNKNOWN) {
            /* "Attack2/attack_01.png" says it twice. */
            int number = state == pose.state ? pose.variant % VARIANTS_A_WORD : 0;
            pose.state = state;
            pose.variant = rank * VARIANTS_A_WORD + number;
        } else if (token->is_number && !is_part_of_size(tokens, i)) {
            if (frame_may_be_variant)
                pose.variant += pose.frame % VARIANTS_A_WORD - pose.variant % VARIANTS_A_WORD;
            else
                pose.view = pose.frame;
            pose.frame = number_of(token);
            frame_may_be_variant = after_state && token->joined;
        }
        previous_compass = compass;
        after_state = state != POSE_UNKNOWN;
    }
    if (pose.compass != POSE_UNKNOWN)
        pose.view = POSE_UNKNOWN;
    return pose;
}

Pose pose_from_name(const char *name)
{
    FrameId id;
    char *file = text_format("%s%s", name, text_ends_with_nocase(name, ".png") ? "" : ".png");
    bool is_ours = frame_name_parse(file, &id);
    free(file);
    if (is_ours)
        return (Pose){id.state < STATE_COUNT ? id.state : POSE_UNKNOWN, 0, POSE_UNKNOWN, id.direction,
                      id.frame};

    Tokens tokens = split(name);
    Pose pose = pose_from_words(&tokens);
    array_free(&tokens);
    return pose;
}

const char *compass_name(int compass)
{
    static const char *const names[COMPASS_POINTS] = {"north", "north-east", "east", "south-east",
                                                      "south", "south-west", "west", "north-west"};
    return names[compass];
}
