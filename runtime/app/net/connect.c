#include "app/net/connect.h"

#include "app/failures.h"
#include "app/net/notices.h"
#include "engine/runner.h"
#include "state/save/schema_mark.h"
#include "systems/assets/assets.h"

#include <troupe/internal/reflect.h>
#include <troupe/replay.h>
#include <troupe/world.h>

#include <string.h>

// A joiner that has no password is refused like one that has the wrong one.
static TrLinkOpened open_link(const TrApp *app, bool hosts) {
    const char *password = tr_str(app->net.password);
    const char *no_password = hosts ? NULL : "\x7f";
    TrString build = {0};
    tr_string_format(&build, "%s %s", tr_build_identity(), tr_schema_mark(app->engine).digits);
    TrLinkOptions options = {.address = tr_str(app->net.address),
                             .password = *password ? password : no_password,
                             .game = app->game->name,
                             .build = tr_str(build),
                             .assets = tr_asset_files_root(tr_assets_files(app->engine))};
    TrLinkOpened opened = hosts ? tr_link_host(&options) : tr_link_join(&options);
    tr_string_free(&build);
    return opened;
}

static TrTransport *dial(void *app) {
    return open_link(app, false).transport;
}

static uint64_t prepare(void *user) {
    TrApp *app = user;
    if (app->net.level) {
        tr_world_open(tr_engine_world(app->engine), app->net.level);
    }
    return app->loaded_frame;
}

static void feed(void *user, uint64_t frame) {
    TrApp *app = user;
    tr_script_play(&app->script, app->engine, frame);
}

static void fail(TrApp *app) {
    app->net.has_failed = true;
    tr_session_end_here(app->net.session);
}

// As in a local game, a recording that fails ends only a headless run.
static void record_frame(void *user) {
    TrApp *app = user;
    bool taped = tr_audio_file_record(&app->audio_file, app->engine);
    bool filmed = tr_video_record(&app->video, app->engine);
    if (app->flags.headless && !(taped && filmed)) {
        fail(app);
    }
}

static void hear(void *user, TrSessionNews news) {
    TrApp *app = user;
    tr_netplay_print_news(app, news);
    if (news.kind == TR_NEWS_BEGAN) {
        if (!app->net.has_begun && app->net.by_flags && app->flags.join && app->flags.record &&
            !tr_engine_record(app->engine, app->flags.record)) {
            app->net.has_failed = !tr_app_report_recording(app);
        }
        app->net.has_begun = true;
        app->last_frame_failed = false;
        if (app->flags.audio || app->flags.video) {
            tr_frames_watch(tr_session_frames(app->net.session), record_frame, app);
        }
    } else if (news.kind == TR_NEWS_FRAME_FAILED && (app->flags.headless || !tr_engine_world(app->engine))) {
        tr_app_report_failure(app);
        fail(app);
    } else if (news.kind == TR_NEWS_FRAME_FAILED) {
        tr_engine_report_error(app->engine);
    }
}

TrLinkOpened tr_netplay_connect(TrApp *app, TrNetRequest request) {
    TrNetplay *net = &app->net;
    bool hosts = request.kind == TR_REQUEST_HOST;
    tr_string_set(&net->address, tr_str(request.address));
    tr_string_set(&net->password, tr_str(request.password));
    TrLinkOpened opened = open_link(app, hosts);
    if (!opened.transport) {
        return opened;
    }
    const TrFlags *flags = &app->flags;
    TrSessionOptions options = {
        .engine = app->engine,
        .transport = opened.transport,
        .hooks = {.prepare = prepare, .dial = dial, .feed = flags->input ? feed : NULL, .hear = hear, .user = app},
        .last_frame = flags->has_frames ? flags->frames : TR_SESSION_NO_END,
        .identity = opened.secret,
        .players = request.players,
        .step = tr_flags_step(flags),
        .speed = flags->speed > 0 ? flags->speed : 1,
    };
    net->session = hosts ? tr_session_host(&options) : tr_session_join(&options);
    net->level = request.level;
    net->port = hosts ? opened.port : 0;
    memcpy(net->code, opened.code, sizeof net->code);
    if (hosts) {
        tr_netplay_print_hosting(app, request.players);
    }
    return opened;
}
