// Reading the command line.
#include "app/flags.h"

#include "app/flag_list.h"
#include "app/flag_rules.h"
#include "app/number.h"
#include "app/report.h"
#include "engine/clock.h"
#include "net/session/session.h"

#include <troupe/game.h>

#include <inttypes.h>
#include <string.h>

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

static bool parse_whole(const TrGame *game, TrFlag flag, const char *value, uint64_t *number) {
    return tr_parse_whole(value, number) ||
           tr_report_error(game, "%s takes a whole number from 0 to %" PRIu64 ", not '%s'", tr_flag_list[flag].name,
                           UINT64_MAX, value);
}

static bool parse_level(const TrGame *game, const char *value, TrLevel *level) {
    *level = tr_game_find_level(game, value);
    if (!*level) {
        tr_report_error(game, "--level: there is no level '%s'", value);
        tr_flags_print_levels(game, stderr);
    }
    return *level != 0;
}

static bool parse_players(const TrGame *game, const char *value, int *players) {
    uint64_t number = 0;
    bool suits = tr_parse_whole(value, &number) && number >= 2 && number <= TR_MAX_PEERS;
    *players = suits ? (int)number : 0;
    return suits || tr_report_error(game, "--players takes a number from 2 to %d, not '%s'", TR_MAX_PEERS, value);
}

static bool set_flag(TrFlags *flags, const TrGame *game, TrFlag flag, const char *value) {
    switch (flag) {
    case TR_FLAG_FRAMES:
        flags->has_frames = true;
        return parse_whole(game, flag, value, &flags->frames);
    case TR_FLAG_SEED:
        return parse_whole(game, flag, value, &flags->seed);
    case TR_FLAG_STEP:
        return parse_step(value, &flags->step) ||
               tr_report_error(game, "--step takes seconds above 0, such as 0.02 or 1/50, not '%s'", value);
    case TR_FLAG_LEVEL:
        return parse_level(game, value, &flags->level);
    case TR_FLAG_PLAYERS:
        return parse_players(game, value, &flags->players);
    case TR_FLAG_SPEED:
        return (tr_parse_real(value, &flags->speed) && flags->speed >= 1 && flags->speed <= TR_SESSION_MOST_SPEED) ||
               tr_report_error(game, "--speed takes a number from 1 to %d, not '%s'", TR_SESSION_MOST_SPEED, value);
    case TR_FLAG_HOST:
        flags->host = value;
        break;
    case TR_FLAG_JOIN:
        flags->join = value;
        break;
    case TR_FLAG_PASSWORD:
        flags->password = value;
        break;
    case TR_FLAG_INPUT:
        flags->input = value;
        break;
    case TR_FLAG_SCREENSHOT:
        flags->screenshot = value;
        break;
    case TR_FLAG_VIDEO:
        flags->video = value;
        break;
    case TR_FLAG_AUDIO:
        flags->audio = value;
        break;
    case TR_FLAG_INSPECT:
        flags->overlay = true;
        return parse_whole(game, flag, value, &flags->inspect);
    case TR_FLAG_OVERLAY:
        flags->overlay = true;
        break;
    case TR_FLAG_DUMP:
        flags->dump = value;
        break;
    case TR_FLAG_SAVE:
        flags->save = value;
        break;
    case TR_FLAG_LOAD:
        flags->load = value;
        break;
    case TR_FLAG_RECORD:
        flags->record = value;
        break;
    case TR_FLAG_REPLAY:
        flags->replay = value;
        break;
    case TR_FLAG_HEADLESS:
        flags->headless = true;
        break;
    case TR_FLAG_TOUCH:
        flags->touch = true;
        break;
    case TR_FLAG_SYNC_TEST:
        flags->sync_test = true;
        break;
    case TR_FLAG_TRACE:
        flags->trace = true;
        break;
    default:
        flags->help = true;
    }
    return true;
}

bool tr_flags_parse(TrFlags *flags, const TrGame *game, int argc, char **argv) {
    const char *values[TR_FLAG_COUNT] = {0};
    *flags = (TrFlags){.step = game->step};
    for (int i = 1; i < argc && !flags->help; i++) {
        const char *argument = argv[i];
        size_t length = strcspn(argument, "=");
        const char *value = argument[length] ? argument + length + 1 : "";
        TrFlag flag = tr_flag_find(argument, length);
        if (flag == TR_FLAG_COUNT) {
            return tr_report_error(game, "unknown flag '%s'; --help lists the flags", argument);
        }
        if (!tr_flag_list[flag].value && argument[length]) {
            return tr_report_error(game, "%s takes no value", tr_flag_list[flag].name);
        }
        // `--dump --trace` is a forgotten value, not a file's name.
        if (tr_flag_list[flag].value && !argument[length] && i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0) {
            value = argv[++i];
        }
        if (tr_flag_list[flag].value && !*value) {
            return tr_report_error(game, "%s needs a value: %s %s", tr_flag_list[flag].name, tr_flag_list[flag].name,
                                   tr_flag_list[flag].value);
        }
        if (!set_flag(flags, game, flag, value)) {
            return false;
        }
        values[flag] = value;
    }
    return flags->help || tr_flags_go_together(game, values);
}
