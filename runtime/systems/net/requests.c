// What the game asks of the network, and this machine's seat.
#include "systems/input/lent.h"
#include "systems/input/raw.h"
#include "systems/net/net.h"
#include "systems/storage/prediction.h"
#include "systems/storage/storage.h"

#include <troupe/diagnostics.h>
#include <troupe/sound.h>
#include <troupe/view.h>
#include <troupe/window.h>

#include <string.h>

static void create(TrEngine *engine) {
    tr_net_of(engine)->form.players = 2;
}

static void destroy(TrEngine *engine) {
    TrNet *net = tr_net_of(engine);
    TrString *const strings[] = {&net->request.address,
                                 &net->request.password,
                                 &net->form.host_address,
                                 &net->form.join_address,
                                 &net->form.password,
                                 &net->cause,
                                 &net->code,
                                 &net->told_cause};
    for (size_t i = 0; i < TR_COUNT_OF(strings); i++) {
        tr_string_free(strings[i]);
    }
}

const TrSystem tr_net_system = {.name = "net", .size = sizeof(TrNet), .create = create, .destroy = destroy};

static bool is_replaying(const TrEngine *engine) {
    return !tr_storage_reaches_files(tr_storage_of(engine), TR_FOR_GAME);
}

static bool check_level(TrEngine *engine, const char *call, TrLevel level) {
    if (engine && (uint32_t)level > engine->game->level_count) {
        tr_fail(engine, "%s: the game has no level %d", call, (int)level);
        return false;
    }
    return engine != NULL;
}

static void set_trimmed(TrString *string, const char *text) {
    const char *start = tr_str(text) + strspn(tr_str(text), " ");
    size_t length = strlen(start);
    while (length && start[length - 1] == ' ') {
        length--;
    }
    tr_string_format(string, "%.*s", (int)length, start);
}

// Neither another peer's frame nor a recording can make this machine listen or dial.
static void ask(TrEngine *engine, TrNetRequestKind kind, const TrHostOptions *options) {
    if (engine->peers.connected || is_replaying(engine)) {
        return;
    }
    TrNetRequest *request = &tr_net_of(engine)->request;
    set_trimmed(&request->address, options->address);
    const char *address = tr_str(request->address);
    bool is_port = kind == TR_REQUEST_HOST && strspn(address, "0123456789") == strlen(address);
    bool has_port = *address && (is_port || (strchr(address, ':') && address[strlen(address) - 1] != ']'));
    if (!has_port) {
        tr_string_format(&request->address, "%s%s%d", address, is_port ? "" : ":", TR_DEFAULT_PORT);
    }
    tr_string_set(&request->password, tr_str(options->password));
    request->kind = kind;
    request->players = options->players;
    request->level = options->level;
}

void tr_engine_request_host_(TrEngine *engine, const TrHostOptions *options) {
    if (engine && (options->players < 2 || options->players > TR_MAX_PEERS)) {
        tr_fail(engine, "tr_engine_request_host: from 2 to %d can play, not %d", TR_MAX_PEERS, options->players);
    } else if (check_level(engine, "tr_engine_request_host", options->level)) {
        ask(engine, TR_REQUEST_HOST, options);
    }
}

void tr_engine_request_join(TrEngine *engine, const char *address, const char *password) {
    if (engine) {
        ask(engine, TR_REQUEST_JOIN, &(TrHostOptions){.address = address, .password = password});
    }
}

void tr_engine_request_leave(TrEngine *engine, TrLevel level) {
    if (!check_level(engine, __func__, level)) {
        return;
    }
    if (level && !engine->peers.connected) {
        tr_world_open(&engine->world, level);
    }
    if (tr_peers_acts_here(engine) && !is_replaying(engine) && !tr_engine_defer(engine)) {
        tr_net_of(engine)->request.kind = TR_REQUEST_LEAVE;
        tr_net_of(engine)->level_after = engine->peers.connected ? level : 0;
    }
}

TrNetRequest tr_net_take_request(TrEngine *engine) {
    TrNetRequest request = tr_net_of(engine)->request;
    tr_net_of(engine)->request.kind = TR_REQUEST_NONE;
    return request;
}

void tr_net_set_local_seat(TrEngine *engine, int seat) {
    if (engine->peers.local != seat) {
        engine->peers.local = seat;
        tr_input_follow_local_seat(tr_input_of(engine));
    }
    if (seat == TR_NO_SEAT && tr_settings_take_back(engine)) {
        tr_engine_set_fill_window(engine, tr_engine_fill_window(engine)); // which fits the picture
        tr_storage_note_setting(engine);
    }
}

bool tr_net_poll(TrEngine *engine, TrSeatInput *input) {
    unsigned notices = tr_input_poll_seat(tr_input_of(engine), input);
    uint8_t *settings = input->devices.settings;
    settings[TR_SEAT_MUTED] = tr_engine_muted(engine);
    settings[TR_SEAT_QUIETNESS] = (uint8_t)tr_to_steps(1 - tr_engine_volume(engine), TR_VALUE_STEPS);
    settings[TR_SEAT_FULL_SCREEN] = tr_engine_full_screen(engine);
    settings[TR_SEAT_NO_VSYNC] = !tr_engine_vsync(engine);
    settings[TR_SEAT_FILLS] = tr_engine_fill_window(engine);
    settings[TR_SEAT_CURSOR] = (uint8_t)tr_engine_cursor(engine);
    settings[TR_SEAT_TOUCH_SCREEN] = tr_engine_uses_touch_screen(engine);
    settings[TR_SEAT_OVERLAY] = tr_engine_overlay_shown(engine);
    settings[TR_SEAT_COLLIDERS] = tr_engine_colliders_shown(engine);
    settings[TR_SEAT_ALIASED] = !tr_engine_antialiasing(engine);
    settings[TR_SEAT_VIEW_MODE] = (uint8_t)tr_engine_view_mode(engine);
    return notices & TR_NOTICE_QUIT;
}
