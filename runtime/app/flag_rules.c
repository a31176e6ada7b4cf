#include "app/flag_rules.h"

#include "app/flag_list.h"
#include "app/report.h"
#include "base/memory.h"

#include <string.h>

static bool check_replay(const TrGame *game, const char *const *values) {
    static const TrFlag RIVALS[] = {TR_FLAG_HOST, TR_FLAG_JOIN, TR_FLAG_INPUT, TR_FLAG_LOAD, TR_FLAG_RECORD};
    for (size_t i = 0; values[TR_FLAG_REPLAY] && i < TR_COUNT_OF(RIVALS); i++) {
        if (values[RIVALS[i]]) {
            return tr_report_error(game, "--replay cannot go with %s: a recording has its own start and its own input",
                                   tr_flag_list[RIVALS[i]].name);
        }
    }
    return true;
}

static bool check_netplay(const TrGame *game, const char *const *values) {
    if (values[TR_FLAG_JOIN] && (values[TR_FLAG_HOST] || values[TR_FLAG_LOAD])) {
        return tr_report_error(game, "--join cannot go with %s: a joiner plays the host's game",
                               tr_flag_list[values[TR_FLAG_HOST] ? TR_FLAG_HOST : TR_FLAG_LOAD].name);
    }
    if (values[TR_FLAG_SYNC_TEST] && (values[TR_FLAG_HOST] || values[TR_FLAG_JOIN])) {
        return tr_report_error(game, "--sync-test cannot go with %s: it needs no network",
                               tr_flag_list[values[TR_FLAG_HOST] ? TR_FLAG_HOST : TR_FLAG_JOIN].name);
    }
    if (values[TR_FLAG_PLAYERS] && !values[TR_FLAG_HOST] && !values[TR_FLAG_JOIN]) {
        return tr_report_error(game, "--players needs --host");
    }
    return !values[TR_FLAG_PASSWORD] || values[TR_FLAG_HOST] || values[TR_FLAG_JOIN] ||
           tr_report_error(game, "--password needs --host or --join");
}

static bool check_state_file(const TrGame *game, const char *const *values, TrFlag flag) {
    return !values[flag] || strcmp(values[flag], "-") != 0 ||
           tr_report_error(game, "%s takes a file, not '-'", tr_flag_list[flag].name);
}

// A flag that a save or a recording overrides gets a note and no error, so that --load or --replay can simply be added
// to the command that made the file.
static void note_overridden(const TrGame *game, const char *const *values) {
    static const TrFlag PAIRS[][2] = {
        {TR_FLAG_LEVEL, TR_FLAG_LOAD},  {TR_FLAG_SEED, TR_FLAG_LOAD},   {TR_FLAG_LEVEL, TR_FLAG_REPLAY},
        {TR_FLAG_SEED, TR_FLAG_REPLAY}, {TR_FLAG_STEP, TR_FLAG_REPLAY}, {TR_FLAG_LEVEL, TR_FLAG_JOIN},
        {TR_FLAG_SEED, TR_FLAG_JOIN},   {TR_FLAG_STEP, TR_FLAG_JOIN},   {TR_FLAG_PLAYERS, TR_FLAG_JOIN}};
    for (size_t i = 0; i < TR_COUNT_OF(PAIRS); i++) {
        if (values[PAIRS[i][0]] && values[PAIRS[i][1]]) {
            tr_report_note(game, "%s is ignored: %s has its own", tr_flag_list[PAIRS[i][0]].name, values[PAIRS[i][1]]);
        }
    }
}

bool tr_flags_go_together(const TrGame *game, const char *const *values) {
    bool sound = check_netplay(game, values) && check_replay(game, values);
    for (int flag = TR_FLAG_SAVE; sound && flag <= TR_FLAG_REPLAY; flag++) {
        sound = check_state_file(game, values, (TrFlag)flag);
    }
    if (sound) {
        note_overridden(game, values);
    }
    return sound;
}
