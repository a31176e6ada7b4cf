// Sets a scene for gdb to look at, which it does in inspect.
#include "harbour.gen.h"

static bool inspect(TrActor *actor, Ship *ship, TrObject *mode, Buoy *buoy) {
    return actor && ship && mode && buoy;
}

int main(void) {
    TrEngine *engine = tr_engine_create(&harbour_game, .seed = 1);
    bool ok = tr_engine_initialize(engine);
    if (ok) {
        TrWorld *world = tr_engine_world(engine);
        Scout *scout = tr_world_find(world, Scout);
        TrGameMode *mode = tr_world_mode(world);
        tr_controller_possess(tr_game_mode_add_player(mode, .name = "Ada"), scout);
        tr_actor_destroy(tr_get(Ship, world, scout->wreck));
        Buoy *buoy = tr_world_spawn(world, Buoy);
        ok = tr_engine_advance(engine, 1) &&
             inspect(tr_as(TrActor, scout), tr_as(Ship, scout), tr_as(TrObject, mode), buoy);
    }
    tr_engine_destroy(engine);
    return !ok;
}
