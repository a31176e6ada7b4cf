#include "app/net/netplay.h"

#include "app/net/connect.h"
#include "app/net/notices.h"
#include "app/report.h"
#include "engine/runner.h"
#include "os/host_time.h"
#include "systems/input/system.h"

#include <troupe/internal/reflect.h>
#include <troupe/world.h>

#include <inttypes.h>
#include <math.h>

bool tr_netplay_check_run(const TrApp *app) {
    const TrFlags *flags = &app->flags;
    for (size_t i = 0; (flags->host || flags->join) && i < app->script.steps.count; i++) {
        const TrScriptStep *step = &app->script.steps.items[i];
        if (step->player != 0) {
            tr_report_note(app->game,
                           "%s:%" PRIu32 ": lines for other seats than 0 are ignored: a networked game's script drives "
                           "only its own, which it calls 0",
                           flags->input, step->line);
            break;
        }
    }
    return !flags->host || flags->step == 0 ||
           (flags->step >= TR_SESSION_SHORTEST_STEP && flags->step <= TR_SESSION_LONGEST_STEP) ||
           tr_report_error(app->game, "--host needs a step of %g to %g s", TR_SESSION_SHORTEST_STEP,
                           TR_SESSION_LONGEST_STEP);
}

bool tr_netplay_open(TrApp *app) {
    const TrFlags *flags = &app->flags;
    if (!flags->host && !flags->join) {
        return true;
    }
    TrNetRequest request = {.kind = flags->host ? TR_REQUEST_HOST : TR_REQUEST_JOIN,
                            .address = tr_string_view(flags->host ? flags->host : flags->join),
                            .password = tr_string_view(flags->password),
                            .players = flags->players ? flags->players : 2};
    TrLinkOpened opened = tr_netplay_connect(app, request);
    app->net.by_flags = true;
    if (!opened.transport) {
        app->status = opened.is_misuse ? TR_EXIT_USAGE : TR_EXIT_FAILED;
        return tr_report_error(app->game, "%s: %s", flags->host ? "--host" : "--join", opened.error);
    }
    return true;
}

void tr_netplay_free(TrNetplay *net) {
    tr_session_destroy(net->session);
    tr_string_free(&net->address);
    tr_string_free(&net->password);
    *net = (TrNetplay){.now = net->now, .frame_offset = net->frame_offset};
}

// --frames and the script go on counting from the shared game's last frame.
static void go_on_alone(TrApp *app, TrNetPhase phase, const char *cause) {
    TrSessionStatus status = tr_session_status(app->net.session);
    bool had_begun = app->net.has_begun;
    tr_net_report(app->engine, (TrNetStatus){.phase = phase, .cause = cause});
    tr_netplay_free(&app->net);
    app->overlay.is_networked = false;
    app->rest = 0;
    if (had_begun) {
        app->loaded_frame = status.frames_before;
        app->net.frame_offset = status.confirmed - tr_runner_of(app->engine)->elapsed.frames;
    }
    if (had_begun && phase == TR_NET_ENDED) {
        tr_world_open(tr_engine_world(app->engine), app->game->start_level);
    }
}

// A host that leaves a shared game ends it, so that the others reach the frame that asked.
static void leave(TrApp *app) {
    app->net.is_leaving = true;
    if (app->net.has_begun && tr_session_status(app->net.session).is_host) {
        tr_session_end_here(app->net.session);
    } else {
        tr_session_leave(app->net.session);
    }
}

static void serve_request(TrApp *app) {
    TrNetRequest request = tr_net_take_request(app->engine);
    if (request.kind == TR_REQUEST_LEAVE && app->net.session) {
        leave(app);
    } else if (request.kind == TR_REQUEST_LEAVE) {
        tr_net_report(app->engine, (TrNetStatus){.phase = TR_NET_OFF});
    } else if (request.kind != TR_REQUEST_NONE && !tr_netplay_is_in_charge(&app->net)) {
        tr_netplay_free(&app->net);
        TrLinkOpened opened = tr_netplay_connect(app, request);
        if (!opened.transport) {
            tr_report_note(app->game, "cannot %s: %s", request.kind == TR_REQUEST_HOST ? "host" : "join", opened.error);
            tr_net_report(app->engine, (TrNetStatus){.phase = TR_NET_ENDED, .cause = opened.error});
        }
    }
}

// Whether this run would have ended here whatever the others did.
static bool ends_by_itself(const TrApp *app, const TrSessionStatus *status) {
    const TrNetplay *net = &app->net;
    bool has_run_out = net->has_begun && app->flags.has_frames && status->confirmed >= app->flags.frames;
    return net->has_failed || net->is_window_closed || status->is_window_closed || has_run_out ||
           tr_engine_quit_requested(app->engine);
}

static bool has_ended_the_run(const TrApp *app, const TrSessionStatus *status) {
    return (app->net.by_flags && !app->net.is_leaving) || ends_by_itself(app, status) ||
           (status->outcome == TR_SESSION_PARTED && app->flags.headless);
}

static void conclude(TrApp *app, const TrSessionStatus *status) {
    TrNetplay *net = &app->net;
    bool went_well = status->outcome == TR_SESSION_ENDED || status->outcome == TR_SESSION_LEFT;
    bool is_last = has_ended_the_run(app, status);
    const char *cause = went_well ? "the host has ended the game" : status->cause;
    if (status->outcome == TR_SESSION_PARTED) {
        tr_netplay_report_parting(app, status);
        cause = "the games have parted";
    } else if (!went_well && is_last) {
        bool lacks_password = status->outcome == TR_SESSION_REFUSED && app->flags.join && !app->flags.password;
        tr_report_error(app->game, "%s%s", cause, lacks_password ? "; --password takes the host's, or its code" : "");
    } else if (!went_well || !(status->is_host || net->is_leaving || ends_by_itself(app, status))) {
        tr_report_note(app->game, "%s", cause);
    }
    if (is_last) {
        net->is_over = true;
        app->status = went_well && !net->has_failed ? app->status : TR_EXIT_FAILED;
    } else if (net->is_leaving) {
        go_on_alone(app, TR_NET_OFF, "");
    } else {
        go_on_alone(app, TR_NET_ENDED, cause);
    }
}

// No frame may come to hear of it, and the others should not wait for one.
static void notice_closed_window(TrApp *app) {
    if (tr_netplay_is_in_charge(&app->net) && tr_input_of(app->engine)->pending->notices & TR_NOTICE_QUIT) {
        app->net.is_window_closed = true;
        tr_session_leave(app->net.session);
    }
}

// A headless game that waits for its players keeps real time, as the shared one will.
static bool is_local_frame_due(TrApp *app, double rest) {
    TrNetplay *net = &app->net;
    if (!app->flags.headless) {
        return true;
    }
    double interval = tr_flags_step(&app->flags) / fmax(app->flags.speed, 1);
    bool is_due = net->now >= net->next_local_frame;
    if (is_due) {
        net->next_local_frame = fmax(net->next_local_frame, net->now - interval) + interval;
    }
    app->rest = fmin(rest, net->next_local_frame - net->now);
    return is_due;
}

bool tr_netplay_turn(TrApp *app, double now) {
    TrNetplay *net = &app->net;
    if (!app->flags.replay && !app->sync_test) {
        serve_request(app);
    }
    if (!net->session) {
        return false;
    }
    notice_closed_window(app);
    net->now = fmax(net->now, now);
    tr_session_update(net->session, net->now);
    if (net->has_begun) {
        serve_request(app);
        tr_audio_update(app->audio, app->engine);
    }
    TrSessionStatus status = tr_session_status(net->session);
    app->overlay.is_networked = net->has_begun;
    app->overlay.net = status;
    if (status.stage == TR_SESSION_OVER) {
        conclude(app, &status);
        return true;
    }
    if (status.stage != TR_SESSION_CLOSING) {
        tr_netplay_report(app, &status);
    }
    if (!tr_netplay_is_in_charge(net)) {
        return !is_local_frame_due(app, status.rest);
    }
    app->fraction = status.fraction;
    app->rest = status.rest;
    return true;
}

void tr_netplay_stop(TrApp *app) {
    TrNetplay *net = &app->net;
    if (!net->session) {
        return;
    }
    // A joiner that never got in has no game to write, and must not put its own over an older file.
    app->started = app->started && (net->has_begun || !app->flags.join || !net->by_flags);
    tr_session_leave(net->session);
    while (tr_session_status(net->session).stage != TR_SESSION_OVER) {
        tr_session_update(net->session, fmax(net->now, tr_host_seconds()));
        tr_host_sleep(0.002);
    }
}
