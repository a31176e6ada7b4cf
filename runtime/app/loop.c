// The loop of a host that may block, as a desktop program may.
#include "app/app.h"

#include "os/console.h"
#include "os/host_time.h"

#include <troupe/app.h>
#include <troupe/internal/reflect.h>

int tr_main(const TrGame *game, int argc, char **argv) {
    tr_console_open(game->title);
    TrApp app;
    if (tr_app_start(&app, game, argc, argv)) {
        while (tr_app_turn(&app)) {
            tr_host_sleep(app.rest);
        }
    }
    int status = tr_app_finish(&app);
    tr_console_close(status == TR_EXIT_FAILED || status == TR_EXIT_USAGE);
    return status;
}
