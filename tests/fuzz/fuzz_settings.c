/* A configuration is taken with every number within its limits, or else changes nothing. */
#include "client/settings.h"
#include "fuzz.h"

#include <SDL_scancode.h>
#include <stdlib.h>
#include <string.h>

static bool is_within_limits(const Settings *settings)
{
    const Preferences *preferences = &settings->preferences;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (preferences->keys[action] < 0 || preferences->keys[action] >= SDL_NUM_SCANCODES)
            return false;
    return preferences->zoom >= ZOOM_LOWEST && preferences->zoom <= ZOOM_HIGHEST &&
           settings->width >= WINDOW_SIDE_LOWEST && settings->width <= WINDOW_SIDE_HIGHEST &&
           strlen(settings->title) < sizeof settings->title;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings before, after;
    Error error;
    settings_init(&before);
    memcpy(&after, &before, sizeof after);
    bool taken = settings_apply(&after, (Span){data, size}, "/nonexistent", &error);
    Span before_bytes = {(const uint8_t *)&before, sizeof before};
    if (taken ? !is_within_limits(&after)
              : !span_equal(before_bytes, (Span){(const uint8_t *)&after, sizeof after}))
        abort();
    return 0;
}
