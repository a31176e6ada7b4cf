#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hear(Boat *self, const char *what) {
    Log *log = tr_cast(Log, tr_world_instance(self->world));
    tr_string_format(&log->heard, "%s%s %s;", tr_str(log->heard), tr_str(self->label), what);
}

void boat_ring_impl(Boat *self, int32_t times, const char *word) {
    self->rung += times;
    hear(self, word);
}

void boat_sink_impl(Boat *self) {
    tr_actor_destroy(self);
}

void boat_on_hail(Boat *self, const Hail *event) {
    hear(self, "hailed");
}

void boat_on_gossip(Boat *self, const Gossip *event) {
    hear(self, "gossiped");
}

static Boat *launch(TrWorld *world, const char *label) {
    Boat *boat = tr_world_spawn(world, Boat);
    tr_string_set(&boat->label, label);
    return boat;
}

static void fit_out(Boat *boat) {
    boat->tiny = -128;
    boat->whole = 1000;
    boat->single = 0.25f;
    boat->roomy = -32768;
    boat->huge = 32768;
    boat->negative = -1;
    memcpy(boat->trio, (int32_t[]){1, 2, 3}, sizeof boat->trio);
    memcpy(boat->pair, (int32_t[]){4, 5}, sizeof boat->pair);
    boat->lone = 6;
    boat->flat = tr_vec2(1, 2);
    tr_string_set(&boat->motto, "onward");
    boat->rank = RANK_BOSUN;
    boat->second_rank = RANK_COOK;
    boat->weather.kind = WEATHER_GALE;
    boat->weather.gale.knots = 40;
    boat->weather.fog.reach = 11;
    tr_list_push(&boat->cargo, (Crate){.weight = 30, .label = tr_string_view("tea")});
    boat->kit = tr_class(Lamp);
    boat->badge = TAG_CURSED;
    boat->order = ACTION_ROW;
    boat->call = CUE_BELL;
    boat->banner = ASSET_FLAG;
    boat->home = LEVEL_HARBOUR;
    boat->lamp.oil = 9;
    boat->alarm = boat_ring_after(boat, 0.5, 3, "ahoy");
    boat_sink_after(boat, 0.75);
    tr_actor_add_tag(boat, TAG_CURSED);
    tr_actor_add_tag(boat, TAG_OLD_NEWS);
    Lamp *lamp = tr_component_create(boat, Lamp);
    lamp->oil = 2;
    tr_actor_attach(boat, tr_component_create(boat, Parrot));
    tr_actor_attach(boat, lamp);
    tr_actor_attach(boat, tr_component_create(boat, TrTextComponent));
}

// The numbers are those of a live actor and a running timer, and must not be taken for them.
static void invite_confusion(Boat *boat, TrTimer timer) {
    boat->berth = 4;
    boat->watch = 1;
    boat->escort = boat->tender = tr_ref(TrActor, boat);
    boat->glass = boat->fuse = timer;
    tr_string_set(&boat->duty, "lookout");
    tr_string_set(&boat->post, "bosun");
    boat->heading = tr_vec3(0, 90, 0);
    boat->coins = 20;
    boat->pearls = 3;
}

TrEngine *play_scene(void) {
    TrEngine *engine = tr_engine_create(&voyage_game, .seed = 7);
    assert_true(tr_engine_initialize(engine));
    TrWorld *world = tr_engine_world(engine);
    TrGameMode *mode = tr_world_mode(world);
    Boat *ark = launch(world, "ark");
    Boat *brig = launch(world, "brig");
    Wreck *wreck = tr_world_spawn(world, Wreck);
    fit_out(ark);
    invite_confusion(ark, ark->alarm);
    ark->consort = tr_ref(TrActor, brig);
    ark->salvage = tr_ref(TrActor, wreck);
    invite_confusion(brig, ark->alarm);
    tr_actor_detach(brig, &brig->lamp);
    tr_controller_possess(tr_game_mode_add_player(mode), ark);
    tr_controller_possess(tr_game_mode_add_player(mode), wreck);
    tr_controller_possess(tr_game_mode_add_bot(mode, Ghost), brig);
    Log *log = tr_cast(Log, tr_engine_instance(engine));
    log->best = 99;
    log->flagship = tr_ref(Boat, ark);
    tr_cue_play(engine, CUE_BELL);
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    assert_true(tr_engine_advance(engine, 10));
    return engine;
}

Boat *find_boat(TrEngine *engine, const char *label) {
    TR_EACH(Boat, boat, tr_world_actors(tr_engine_world(engine))) {
        if (strcmp(tr_str(boat->label), label) == 0) {
            return boat;
        }
    }
    return NULL;
}

char *read_text(const char *path) {
    enum { ROOM = 1 << 20 };
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = calloc(ROOM, 1);
    assert_in_range(fread(text, 1, ROOM, file), 1, ROOM - 1);
    assert_int_equal(fclose(file), 0);
    return text;
}

void write_bytes(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}
