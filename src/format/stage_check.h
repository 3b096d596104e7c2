/* Finds the faults in a folder's index, scenes, prefabs and maps, with the readers that the game uses. */
#pragma once

#include <stdbool.h>

typedef enum StageFileKind { STAGE_FILE_PICTURE, STAGE_FILE_MUSIC } StageFileKind;

/* A file that is named by another and that this layer cannot decode. It may not exist. */
typedef struct StageFile {
    StageFileKind kind;
    const char *path, *named_by;
    int width, height; /* what a picture should measure; 0 for any */
    int side_limit;
} StageFile;

/* Paths are relative to the tree. Strings last only as long as the call. */
typedef struct StageChecker {
    void (*fault)(void *context, bool is_error, const char *path, const char *cause);
    void (*file)(void *context, const StageFile *file);
    void *context;
} StageChecker;

/*
 * Errors are what cannot be loaded, and portals, sprite codes and a start scene that lead nowhere. Warnings
 * are objects with no prefab, actors on blocked ground, and an index that is out of date.
 */
void stage_check_tree(const char *folder, const StageChecker *checker);
