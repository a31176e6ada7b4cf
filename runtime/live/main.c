#include "live/session.h"

#include <fcntl.h>
#include <string.h>

static const struct {
    const char *flag, *why;
} REFUSED[] = {
    {"--record", "a recording holds one build of a game"},
    {"--replay", "a recording plays only in the build that made it"},
    {"--host", "every player must run the same build"},
    {"--join", "every player must run the same build"},
    {"--sync-test", "it runs frames again in one build"},
};

static bool flags_suit(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        for (size_t n = 0; n < TR_COUNT_OF(REFUSED); n++) {
            size_t length = strlen(REFUSED[n].flag);
            if (strncmp(argv[i], REFUSED[n].flag, length) == 0 && (!argv[i][length] || argv[i][length] == '=')) {
                (void)fprintf(stderr,
                              "troupe dev: error: %s cannot go with edits: %s. Run the game's own executable.\n",
                              REFUSED[n].flag, REFUSED[n].why);
                return false;
            }
        }
    }
    return true;
}

int tr_live_main(int argc, char **argv) {
    const char *number = getenv("TROUPE_LIVE_FD");
    int socket = number ? (int)strtol(number, NULL, 10) : -1;
    if (fcntl(socket, F_SETFD, FD_CLOEXEC) != 0) {
        (void)fputs("This program is run by `troupe dev`, which gives it a game.\n", stderr);
        return TR_EXIT_USAGE;
    }
    if (!flags_suit(argc, argv)) {
        return TR_EXIT_USAGE;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    TrLive live;
    tr_live_open(&live, socket, argc, argv);
    while (tr_live_turn(&live)) {
        tr_driver_wait(&live.driver, live.rest);
    }
    return tr_live_finish(&live);
}
