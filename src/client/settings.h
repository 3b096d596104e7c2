/*
 * All that can be configured: config/client.xml, then the user's file, then the flags, each beating the one
 * before. A Settings is a plain value that owns nothing.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    SETTINGS_FILE_LIMIT = 256 * 1024,
    SETTINGS_PATH_SIZE = 2048, /* of a URL or a path, with its NUL */
    SETTINGS_WORD_SIZE = 256,  /* of any other text */
    HOTBAR_KEYS = 10,
    WINDOW_SIDE_LOWEST = 64,
    WINDOW_SIDE_HIGHEST = 8192,
    BUDGET_LIMIT_MIB = 1 << 24,
    FPS_HIGHEST = 1000,
    THREADS_HIGHEST = 64,
    ZOOM_LOWEST = 50, /* per cent */
    ZOOM_HIGHEST = 400,
    INTERFACE_SCALE_LOWEST = 75,
    INTERFACE_SCALE_HIGHEST = 200,
};

/* What a key can be bound to. */
typedef enum Action {
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_ATTACK,
    ACTION_TALK,
    ACTION_TARGET,
    ACTION_CHAT,
    ACTION_SPELL, /* the first of HOTBAR_KEYS */
    ACTION_WARDROBE = ACTION_SPELL + HOTBAR_KEYS,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_HELP,
    ACTION_DIAGNOSTICS,
    ACTION_FULLSCREEN,
    ACTION_COUNT
} Action;

/* Where to play, and as whom. */
typedef struct Destination {
    char source[SETTINGS_PATH_SIZE]; /* a URL or a folder; empty for the starter tree */
    char world[SETTINGS_WORD_SIZE];  /* HOST:PORT; empty to play alone */
    char name[SETTINGS_WORD_SIZE];   /* may be empty */
} Destination;

/* What a player changes in the game. Only these are ever saved. */
typedef struct Preferences {
    int master_volume, music_volume, effects_volume; /* per cent */
    bool fullscreen;
    int zoom;                /* per cent */
    int interface_scale;     /* per cent of what suits the window */
    char language[32];       /* such as zh-CN; empty to follow the system */
    int keys[ACTION_COUNT];  /* SDL scancodes; 0 for none */
    Destination last_joined; /* fills in the join screen, and nothing else */
} Preferences;

typedef struct Settings {
    char title[SETTINGS_WORD_SIZE];
    char font[SETTINGS_PATH_SIZE];     /* tried before the system's fonts; may be empty */
    char backdrop[SETTINGS_PATH_SIZE]; /* a picture behind the join and patch screens; may be empty */
    bool choose_server;                /* whether the join screen offers more than the name */

    Destination destination;
    char fallback[SETTINGS_PATH_SIZE];
    int mode;                              /* a DeliveryMode */
    char trusted_key[1024];                /* the key's text; empty to take unsigned trees */
    char cache_folder[SETTINGS_PATH_SIZE]; /* never empty */
    int disk_budget_mib, texture_budget_mib;
    bool download_all;

    char world_pin[SETTINGS_WORD_SIZE]; /* of the world's certificate; may be empty */
    int code;                           /* -1 where none is asked for */
    char scene[SETTINGS_WORD_SIZE];     /* empty where none is asked for */

    int width, height;
    int fps;      /* 0: uncapped */
    int renderer; /* 0 auto, 1 gpu, 2 cpu */
    int threads;  /* 0: one a processor */
    bool headless;
    char script[SETTINGS_PATH_SIZE]; /* "-" for standard input; empty for none */
    int view_code;                   /* --view; -1 to play */
    bool starts_at_join_screen;      /* nothing said where to play, and a person is there to ask */

    Preferences preferences;
    Preferences saved; /* as of the last load or save, so that only changes are written */
    char user_file[SETTINGS_PATH_SIZE];
} Settings;

/*
 * Reads the files and the command line. Returns true to go on; otherwise it has answered --help or explained
 * a fault, and the program should exit with `*status`.
 */
bool settings_load(Settings *settings, int argc, char **argv, int *status);

/* What holds before any file is read. */
void settings_init(Settings *settings);
/* Lays one file over the settings, or on failure nothing. Relative paths in it start at `folder`. */
bool settings_apply(Settings *settings, Span xml, const char *folder, Error *error);
/* Reads the trusted key from a file. */
bool settings_trust(Settings *settings, const char *path, Error *error);

/*
 * Writes the preferences that have changed into the user's file, and keeps the rest of it. A file that cannot
 * be read is left alone, and one that was written by hand is first copied to <name>.bak.
 */
bool settings_save(Settings *settings, Error *error);

/* A copy for playing elsewhere, without the fallback host or the pin of the configured place. */
Settings settings_for(const Settings *settings, const Destination *destination);
/* The URL or folder to play from, with the starter tree for an empty source. The caller frees it. */
char *settings_source(const Settings *settings);

/* As in the Keys element: "Up", "Spell1". */
const char *action_name(Action action);
int action_default_key(Action action);
