#include "app/flag_list.h"

#include <troupe/internal/reflect.h>
#include <troupe/text.h>

#include <string.h>

const TrFlagInfo tr_flag_list[TR_FLAG_COUNT] = {
    [TR_FLAG_HEADLESS] = {"--headless", NULL, "no window, no speakers, a constant clock, as fast as it can"},
    [TR_FLAG_FRAMES] = {"--frames", "N", "stop after N frames"},
    [TR_FLAG_STEP] = {"--step", "SECONDS",
                      "a constant delta, such as 0.02 or 1/50 (the game's, or 1/60 when headless)"},
    [TR_FLAG_LEVEL] = {"--level", "NAME", "start in another level"},
    [TR_FLAG_SEED] = {"--seed", "N", "the seed of the world's random numbers"},
    [TR_FLAG_INPUT] = {"--input", "FILE", "scripted input, a line each: FRAME ACTION VALUE [PLAYER]"},
    [TR_FLAG_SCREENSHOT] = {"--screenshot", "FILE.png", "write the last frame's picture, with or without a display"},
    [TR_FLAG_VIDEO] = {"--video", "FILE.webm",
                       "record the picture and the sound through ffmpeg, with or without a display"},
    [TR_FLAG_AUDIO] = {"--audio", "FILE.wav", "write what is heard, with or without a sound device"},
    [TR_FLAG_DUMP] = {"--dump", "FILE.json", "write the world after the last frame (- is standard output)"},
    [TR_FLAG_SAVE] = {"--save", "FILE", "save the game after the last frame"},
    [TR_FLAG_LOAD] = {"--load", "FILE", "start from a save, and count --frames from there"},
    [TR_FLAG_RECORD] = {"--record", "FILE", "record the run's inputs"},
    [TR_FLAG_REPLAY] = {"--replay", "FILE", "play a recording, and fail at the first frame that differs"},
    [TR_FLAG_HOST] = {"--host", "[ADDRESS:]PORT", "host a networked game; port 0 is any that is free"},
    [TR_FLAG_PLAYERS] = {"--players", "N", "how many the host waits for, itself included: from 2 to 8 (2)"},
    [TR_FLAG_JOIN] = {"--join", "ADDRESS:PORT", "join a networked game"},
    [TR_FLAG_PASSWORD] = {"--password", "TEXT", "of a networked game; without one, the host makes and shows a code"},
    [TR_FLAG_SPEED] = {"--speed", "N", "run a game that it hosts at N times real time, up to 100, as for a test"},
    [TR_FLAG_TOUCH] = {"--touch", NULL, "start with the touch controls shown, to see where they lie"},
    [TR_FLAG_OVERLAY] = {"--overlay", NULL, "start with the diagnostics overlay shown"},
    [TR_FLAG_INSPECT] = {"--inspect", "ID", "the same, with the fields of the actor of this id"},
    [TR_FLAG_TRACE] = {"--trace", NULL, "print each lifecycle call and event on standard error"},
    [TR_FLAG_SYNC_TEST] = {"--sync-test", NULL,
                           "run frames again as netplay does, and name the first field that differs"},
    [TR_FLAG_HELP] = {"--help", NULL, "print this and exit"},
};

void tr_flags_print_levels(const TrGame *game, FILE *file) {
    (void)fputs("Levels:", file);
    for (uint32_t i = 0; i < game->level_count; i++) {
        (void)fprintf(file, "%s %s", i ? "," : "", game->levels[i].name.text);
    }
    (void)fputc('\n', file);
}

void tr_flags_print_help(const TrGame *game, FILE *file) {
    enum { COLUMN = 22 };
    (void)fprintf(file, "Usage: %s [flags]\n\n", game->name);
    for (int i = 0; i < TR_FLAG_COUNT; i++) {
        (void)fprintf(file, "  %s %-*s%s\n", tr_flag_list[i].name, COLUMN - (int)strlen(tr_flag_list[i].name),
                      tr_text_or_empty_(tr_flag_list[i].value), tr_flag_list[i].help);
    }
    (void)fputc('\n', file);
    tr_flags_print_levels(game, file);
    if (game->action_count > 0) {
        (void)fputs("Actions:", file);
        for (uint32_t i = 0; i < game->action_count; i++) {
            (void)fprintf(file, "%s %s", i ? "," : "", game->actions[i].name.text);
        }
        (void)fputc('\n', file);
    }
}

TrFlag tr_flag_find(const char *argument, size_t length) {
    if (strcmp(argument, "-h") == 0) {
        return TR_FLAG_HELP;
    }
    int flag = 0;
    while (flag < TR_FLAG_COUNT &&
           (strlen(tr_flag_list[flag].name) != length || strncmp(tr_flag_list[flag].name, argument, length) != 0)) {
        flag++;
    }
    return (TrFlag)flag;
}
