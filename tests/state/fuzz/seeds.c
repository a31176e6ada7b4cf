// Writes good saves and replays of the zoo into the working directory, and checks that each is accepted.
#include "target.h"

#include "zoo.gen.h"

#include <troupe/replay.h>
#include <troupe/save.h>
#include <troupe/snapshot.h>

static void tap(TrEngine *engine, TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    REQUIRE(tr_engine_advance(engine, 1));
}

static void hold_everything(TrEngine *engine) {
    tr_engine_inject_key(engine, TR_KEY_L, true);
    tr_engine_inject_pointer(engine, tr_vec2(3, 4));
    tr_engine_inject_wheel(engine, tr_vec2(0, 1));
    tr_engine_inject_mouse_button(engine, TR_MOUSE_RIGHT, true);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.left_stick = {{0, 0.7F}}});
    tr_engine_inject_action(engine, 1, ACTION_LURE, 0.5F);
    REQUIRE(tr_engine_advance(engine, 2));
}

// All that a host can leave half done between two frames.
static void unsettle(TrWorld *world) {
    Animal *animal = tr_world_find(world, Animal);
    tr_actor_detach(animal, &animal->hide);
    tr_actor_destroy(animal);
    tr_world_create(world, Animal);
    TR_EACH(Instinct, bot, tr_world_controllers(world)) {
        tr_game_mode_remove_controller(tr_world_mode(world), bot);
    }
    tr_engine_load_texture(tr_world_engine(world), "missing.png");
    level_vet_open(world, .motto = "Soon");
}

static void check_replay(const char *path) {
    TrEngine *engine = tr_engine_create(&zoo_game);
    REQUIRE(tr_engine_replay(engine, path));
    while (tr_engine_replay_status(engine).replaying) {
        REQUIRE(tr_engine_replay_frame(engine));
    }
    tr_engine_destroy(engine);
}

static void save(TrEngine *engine, const char *path) {
    REQUIRE(tr_engine_save(engine, path));
    TrEngine *other = tr_engine_create(&zoo_game);
    REQUIRE(tr_engine_load(other, path) && tr_engine_hash(other) == tr_engine_hash(engine));
    tr_engine_destroy(other);
}

static void write_park(void) {
    TrEngine *engine = tr_engine_create(&zoo_game);
    REQUIRE(tr_engine_record(engine, "from-the-start.replay") && tr_engine_initialize(engine));
    hold_everything(engine);
    save(engine, "park.save");
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    REQUIRE(tr_snapshot_take(snapshot) && tr_engine_advance(engine, 2) && tr_snapshot_restore(snapshot));
    tr_snapshot_destroy(snapshot);
    tap(engine, TR_KEY_F9);
    tap(engine, TR_KEY_R);
    REQUIRE(tr_engine_stop_recording(engine));
    unsettle(tr_engine_world(engine));
    save(engine, "unsettled.save");
    tr_engine_destroy(engine);
    check_replay("from-the-start.replay");
}

static void write_vet(void) {
    TrEngine *engine = tr_engine_create(&zoo_game, .level = LEVEL_VET);
    REQUIRE(tr_engine_initialize(engine) && tr_engine_record(engine, "from-a-save.replay"));
    tap(engine, TR_KEY_F5);
    tap(engine, TR_KEY_F);
    tap(engine, TR_KEY_F9);
    tap(engine, TR_KEY_ESCAPE);
    REQUIRE(tr_engine_stop_recording(engine));
    save(engine, "vet.save");
    tr_engine_destroy(engine);
    check_replay("from-a-save.replay");
}

int main(void) {
    write_park();
    write_vet();
    return 0;
}
