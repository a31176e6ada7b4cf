#include "app/app.h"

#include "os/console.h"
#include "os/main_loop.h"

#include <troupe/app.h>
#include <troupe/internal/reflect.h>

static bool turn(void *user, double *rest) {
    TrApp *app = user;
    bool goes_on = tr_app_turn(app);
    *rest = app->rest;
    return goes_on;
}

static int finish(void *app) {
    int status = tr_app_finish(app);
    tr_console_close(status == TR_EXIT_FAILED || status == TR_EXIT_USAGE);
    return status;
}

int tr_main(const TrGame *game, int argc, char **argv) {
    tr_console_open(game->title);
    TrApp app;
    if (!tr_app_start(&app, game, argc, argv)) {
        return finish(&app);
    }
    return tr_main_loop_run(
        (TrMainLoop){.turn = turn, .finish = finish, .user = &app, .is_paced = !app.flags.headless});
}
