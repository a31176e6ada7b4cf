#include "app/flags.h"

#include "app/number.h"
#include "app/report.h"
#include "base/memory.h"
#include "engine/clock.h"
#include "net/session/session.h"

#include <troupe/game.h>
#include <troupe/internal/reflect.h>

#include <inttypes.h>
#include <string.h>

typedef enum Flag {
    HEADLESS,
    FRAMES,
    STEP,
    LEVEL,
    SEED,
    INPUT,
    SCREENSHOT,
    VIDEO,
    AUDIO,
    DUMP,
    SAVE,
    LOAD,
    RECORD,
    REPLAY,
    HOST,
    PLAYERS,
    JOIN,
    PASSWORD,
    SPEED,
    TOUCH,
    OVERLAY,
    INSPECT,
    TRACE,
    SYNC_TEST,
    HELP,
    FLAG_COUNT
} Flag;

static const struct {
    const char *name;
    const char *value; // NULL if it takes none
    const char *help;
} FLAGS[FLAG_COUNT] = {
    [HEADLESS] = {"--headless", NULL, "no window, no speakers, a constant clock, as fast as it can"},
    [FRAMES] = {"--frames", "N", "stop after N frames"},
    [STEP] = {"--step", "SECONDS", "a constant delta, such as 0.02 or 1/50 (the game's, or 1/60 when headless)"},
    [LEVEL] = {"--level", "NAME", "start in another level"},
    [SEED] = {"--seed", "N", "the seed of the world's random numbers"},
    [INPUT] = {"--input", "FILE", "scripted input, a line each: FRAME ACTION VALUE [PLAYER]"},
    [SCREENSHOT] = {"--screenshot", "FILE.png", "write the last frame's picture, with or without a display"},
    [VIDEO] = {"--video", "FILE.webm", "record the picture and the sound through ffmpeg, with or without a display"},
    [AUDIO] = {"--audio", "FILE.wav", "write what is heard, with or without a sound device"},
    [DUMP] = {"--dump", "FILE.json", "write the world after the last frame (- is standard output)"},
    [SAVE] = {"--save", "FILE", "save the game after the last frame"},
    [LOAD] = {"--load", "FILE", "start from a save, and count --frames from there"},
    [RECORD] = {"--record", "FILE", "record the run's inputs"},
    [REPLAY] = {"--replay", "FILE", "play a recording, and fail at the first frame that differs"},
    [HOST] = {"--host", "[ADDRESS:]PORT", "host a networked game; port 0 is any that is free"},
    [PLAYERS] = {"--players", "N", "how many the host waits for, itself included: from 2 to 8 (2)"},
    [JOIN] = {"--join", "ADDRESS:PORT", "join a networked game"},
    [PASSWORD] = {"--password", "TEXT", "of a networked game; without one, the host makes and shows a code"},
    [SPEED] = {"--speed", "N", "run a game that it hosts at N times real time, up to 100, as for a test"},
    [TOUCH] = {"--touch", NULL, "start with the touch controls shown, to see where they lie"},
    [OVERLAY] = {"--overlay", NULL, "start with the diagnostics overlay shown"},
    [INSPECT] = {"--inspect", "ID", "the same, with the fields of the actor of this id"},
    [TRACE] = {"--trace", NULL, "print each lifecycle call and event on standard error"},
    [SYNC_TEST] = {"--sync-test", NULL, "run frames again as netplay does, and name the first field that differs"},
    [HELP] = {"--help", NULL, "print this and exit"},
};

static void print_levels(const TrGame *game, FILE *file) {
    (void)fputs("Levels:", file);
    for (uint32_t i = 0; i < game->level_count; i++) {
        (void)fprintf(file, "%s %s", i ? "," : "", game->levels[i].name.text);
    }
    (void)fputc('\n', file);
}

void tr_flags_print_help(const TrGame *game, FILE *file) {
    enum { COLUMN = 22 };
    (void)fprintf(file, "Usage: %s [flags]\n\n", game->name);
    for (int i = 0; i < FLAG_COUNT; i++) {
        (void)fprintf(file, "  %s %-*s%s\n", FLAGS[i].name, COLUMN - (int)strlen(FLAGS[i].name),
                      tr_text_or_empty_(FLAGS[i].value), FLAGS[i].help);
    }
    (void)fputc('\n', file);
    print_levels(game, file);
    if (game->action_count > 0) {
        (void)fputs("Actions:", file);
        for (uint32_t i = 0; i < game->action_count; i++) {
            (void)fprintf(file, "%s %s", i ? "," : "", game->actions[i].name.text);
        }
        (void)fputc('\n', file);
    }
}

// A number such as 0.02, or a fraction such as 1/60.
static bool parse_step(const char *text, double *step) {
    char top[128];
    size_t length = strcspn(text, "/");
    double bottom = 1;
    if (length >= sizeof top || (text[length] && !tr_parse_real(text + length + 1, &bottom)) || bottom <= 0) {
        return false;
    }
    (void)snprintf(top, sizeof top, "%.*s", (int)length, text);
    if (!tr_parse_real(top, step)) {
        return false;
    }
    *step /= bottom;
    TrClock clock = tr_clock_constant(*step);
    return *step > 0 && !tr_clock_fault(&clock);
}

static bool parse_whole(const TrGame *game, Flag flag, const char *value, uint64_t *number) {
    return tr_parse_whole(value, number) ||
           tr_report_error(game, "%s takes a whole number from 0 to %" PRIu64 ", not '%s'", FLAGS[flag].name,
                           UINT64_MAX, value);
}

static bool parse_level(const TrGame *game, const char *value, TrLevel *level) {
    *level = tr_game_find_level(game, value);
    if (!*level) {
        tr_report_error(game, "--level: there is no level '%s'", value);
        print_levels(game, stderr);
    }
    return *level != 0;
}

static bool parse_players(const TrGame *game, const char *value, int *players) {
    uint64_t number = 0;
    bool suits = tr_parse_whole(value, &number) && number >= 2 && number <= TR_MAX_PEERS;
    *players = suits ? (int)number : 0;
    return suits || tr_report_error(game, "--players takes a number from 2 to %d, not '%s'", TR_MAX_PEERS, value);
}

static bool set_flag(TrFlags *flags, const TrGame *game, Flag flag, const char *value) {
    switch (flag) {
    case FRAMES:
        flags->has_frames = true;
        return parse_whole(game, flag, value, &flags->frames);
    case SEED:
        return parse_whole(game, flag, value, &flags->seed);
    case STEP:
        return parse_step(value, &flags->step) ||
               tr_report_error(game, "--step takes seconds above 0, such as 0.02 or 1/50, not '%s'", value);
    case LEVEL:
        return parse_level(game, value, &flags->level);
    case PLAYERS:
        return parse_players(game, value, &flags->players);
    case SPEED:
        return (tr_parse_real(value, &flags->speed) && flags->speed >= 1 && flags->speed <= TR_SESSION_MOST_SPEED) ||
               tr_report_error(game, "--speed takes a number from 1 to %d, not '%s'", TR_SESSION_MOST_SPEED, value);
    case HOST:
        flags->host = value;
        break;
    case JOIN:
        flags->join = value;
        break;
    case PASSWORD:
        flags->password = value;
        break;
    case INPUT:
        flags->input = value;
        break;
    case SCREENSHOT:
        flags->screenshot = value;
        break;
    case VIDEO:
        flags->video = value;
        break;
    case AUDIO:
        flags->audio = value;
        break;
    case INSPECT:
        flags->overlay = true;
        return parse_whole(game, flag, value, &flags->inspect);
    case OVERLAY:
        flags->overlay = true;
        break;
    case DUMP:
        flags->dump = value;
        break;
    case SAVE:
        flags->save = value;
        break;
    case LOAD:
        flags->load = value;
        break;
    case RECORD:
        flags->record = value;
        break;
    case REPLAY:
        flags->replay = value;
        break;
    case HEADLESS:
        flags->headless = true;
        break;
    case TOUCH:
        flags->touch = true;
        break;
    case SYNC_TEST:
        flags->sync_test = true;
        break;
    case TRACE:
        flags->trace = true;
        break;
    default:
        flags->help = true;
    }
    return true;
}

static Flag find_flag(const char *argument, size_t length) {
    if (strcmp(argument, "-h") == 0) {
        return HELP;
    }
    int flag = 0;
    while (flag < FLAG_COUNT &&
           (strlen(FLAGS[flag].name) != length || strncmp(FLAGS[flag].name, argument, length) != 0)) {
        flag++;
    }
    return (Flag)flag;
}

// Below, `values` has each flag's value, or NULL if the flag was not given.
static bool check_replay(const TrGame *game, const char *const *values) {
    static const Flag RIVALS[] = {HOST, JOIN, INPUT, LOAD, RECORD};
    for (size_t i = 0; values[REPLAY] && i < TR_COUNT_OF(RIVALS); i++) {
        if (values[RIVALS[i]]) {
            return tr_report_error(game, "--replay cannot go with %s: a recording has its own start and its own input",
                                   FLAGS[RIVALS[i]].name);
        }
    }
    return true;
}

static bool check_netplay(const TrGame *game, const char *const *values) {
    if (values[JOIN] && (values[HOST] || values[LOAD])) {
        return tr_report_error(game, "--join cannot go with %s: a joiner plays the host's game",
                               FLAGS[values[HOST] ? HOST : LOAD].name);
    }
    if (values[SYNC_TEST] && (values[HOST] || values[JOIN])) {
        return tr_report_error(game, "--sync-test cannot go with %s: it needs no network",
                               FLAGS[values[HOST] ? HOST : JOIN].name);
    }
    if (values[PLAYERS] && !values[HOST] && !values[JOIN]) {
        return tr_report_error(game, "--players needs --host");
    }
    return !values[PASSWORD] || values[HOST] || values[JOIN] ||
           tr_report_error(game, "--password needs --host or --join");
}

static bool check_state_file(const TrGame *game, const char *const *values, Flag flag) {
    return !values[flag] || strcmp(values[flag], "-") != 0 ||
           tr_report_error(game, "%s takes a file, not '-'", FLAGS[flag].name);
}

// A flag that a save or a recording overrides gets a note and no error, so that --load or --replay can simply be added
// to the command that made the file.
static void note_overridden(const TrGame *game, const char *const *values) {
    static const Flag PAIRS[][2] = {{LEVEL, LOAD}, {SEED, LOAD}, {LEVEL, REPLAY}, {SEED, REPLAY}, {STEP, REPLAY},
                                    {LEVEL, JOIN}, {SEED, JOIN}, {STEP, JOIN},    {PLAYERS, JOIN}};
    for (size_t i = 0; i < TR_COUNT_OF(PAIRS); i++) {
        if (values[PAIRS[i][0]] && values[PAIRS[i][1]]) {
            tr_report_note(game, "%s is ignored: %s has its own", FLAGS[PAIRS[i][0]].name, values[PAIRS[i][1]]);
        }
    }
}

static bool check_combination(const TrGame *game, const char *const *values) {
    bool sound = check_netplay(game, values) && check_replay(game, values);
    for (int flag = SAVE; sound && flag <= REPLAY; flag++) {
        sound = check_state_file(game, values, (Flag)flag);
    }
    if (sound) {
        note_overridden(game, values);
    }
    return sound;
}

bool tr_flags_parse(TrFlags *flags, const TrGame *game, int argc, char **argv) {
    const char *values[FLAG_COUNT] = {0};
    *flags = (TrFlags){.step = game->step};
    for (int i = 1; i < argc && !flags->help; i++) {
        const char *argument = argv[i];
        size_t length = strcspn(argument, "=");
        const char *value = argument[length] ? argument + length + 1 : "";
        Flag flag = find_flag(argument, length);
        if (flag == FLAG_COUNT) {
            return tr_report_error(game, "unknown flag '%s'; --help lists the flags", argument);
        }
        if (!FLAGS[flag].value && argument[length]) {
            return tr_report_error(game, "%s takes no value", FLAGS[flag].name);
        }
        // `--dump --trace` is a forgotten value, not a file's name.
        if (FLAGS[flag].value && !argument[length] && i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0) {
            value = argv[++i];
        }
        if (FLAGS[flag].value && !*value) {
            return tr_report_error(game, "%s needs a value: %s %s", FLAGS[flag].name, FLAGS[flag].name,
                                   FLAGS[flag].value);
        }
        if (!set_flag(flags, game, flag, value)) {
            return false;
        }
        values[flag] = value;
    }
    return flags->help || check_combination(game, values);
}
