#include "render/screen/net_status.h"

#include "os/host_time.h"
#include "systems/net/net.h"
#include "systems/screen/canvas.h"

#include <troupe/menu.h>

static const double SECONDS_SHOWN = 10;
static const TrColor PLATE = {0.03F, 0.04F, 0.08F, 0.9F}, INK = {1, 1, 1, 1}, ALARM = {1, 0.6F, 0.5F, 1};

static const char *invitation(TrCanvas *canvas, TrNetStatus status) {
    const char *port = status.port ? tr_canvas_format(canvas, "    Port %d", status.port) : "";
    return *status.code ? tr_canvas_format(canvas, "%s    Code %s", port, status.code) : port;
}

// A host finds the code again, for someone who joins late, by opening a menu.
static const char *words_for(TrCanvas *canvas, TrNetStatus status) {
    bool is_news = tr_host_seconds() - tr_net_of(canvas->engine)->changed_at < SECONDS_SHOWN;
    switch (status.phase) {
    case TR_NET_JOINING:
        return "Joining…";
    case TR_NET_WAITING:
        return tr_canvas_format(canvas, "Waiting for players: %d of %d%s", status.players, status.wanted,
                                invitation(canvas, status));
    case TR_NET_PLAYING:
        return *status.cause || !*status.code || !tr_world_top_menu(&canvas->engine->world)
                   ? status.cause
                   : tr_canvas_format(canvas, "Players: %d%s", status.players, invitation(canvas, status));
    case TR_NET_ENDED:
        return is_news ? status.cause : "";
    default:
        return "";
    }
}

void tr_net_status_paint(TrCanvas *canvas, void *unused) {
    (void)unused;
    TrNetStatus status = tr_engine_net_status(canvas->engine);
    const char *words = tr_net_of(canvas->engine)->hidden ? "" : words_for(canvas, status);
    if (!*words) {
        return;
    }
    vec2s screen = tr_canvas_size(canvas);
    float em = fminf(screen.x / 50, screen.y / 28), width = screen.x - 4 * em;
    vec2s size = tr_canvas_measure_text(canvas, words, .size = em, .wrap_width = width);
    tr_canvas_rect(canvas, tr_rect((screen.x - size.x) / 2 - em, em / 2, size.x + 2 * em, size.y + em), .fill = PLATE,
                   .corner_radius = em / 2);
    tr_canvas_text(canvas, words, tr_vec2(screen.x / 2, em), .size = em, .wrap_width = width, .align = TR_ALIGN_CENTER,
                   .color = status.phase == TR_NET_ENDED ? ALARM : INK);
}
