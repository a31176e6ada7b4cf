// The command line of a game.
#ifndef TR_APP_FLAGS_H
#define TR_APP_FLAGS_H

#include <troupe/types.h>

#include <stdio.h>

typedef struct TrFlags {
    bool help, headless, trace, overlay, touch, sync_test;
    bool has_frames;
    uint64_t frames, seed;
    uint64_t inspect;                                      // 0 if not given
    double step;                                           // the schema's if not given, and else 0
    TrLevel level;                                         // 0 if not given
    const char *input, *screenshot, *video, *audio, *dump; // NULL if not given
    const char *save, *load, *record, *replay;             // likewise
    const char *host, *join, *password;                    // likewise
    int players;                                           // 0 if not given
    double speed;                                          // 0 if not given
} TrFlags;

// False after saying on standard error what is wrong.
bool tr_flags_parse(TrFlags *flags, const TrGame *game, int argc, char **argv);

// For a run that must have a constant delta, whether or not one was asked for.
static inline double tr_flags_step(const TrFlags *flags) {
    return flags->step > 0 ? flags->step : 1.0 / 60;
}

void tr_flags_print_help(const TrGame *game, FILE *file);

#endif
