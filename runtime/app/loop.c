// The loop of a host that may block, as a desktop program may.
#include "app/app.h"

#include "os/host_time.h"

#include <troupe/app.h>

int tr_main(const TrGame *game, int argc, char **argv) {
    TrApp app;
    if (tr_app_start(&app, game, argc, argv)) {
        while (tr_app_turn(&app)) {
            tr_host_sleep(app.rest);
        }
    }
    return tr_app_finish(&app);
}
