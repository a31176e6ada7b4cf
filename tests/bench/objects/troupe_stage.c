// Troupe's side: the game in crowd.yaml, written as any other.
#include "troupe_stage.h"

#include "game.h"

// clang-format off
#define EACH_KIND(X)                                                                    \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15) \
    X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23) X(24) X(25) X(26) X(27) X(28) X(29) X(30) X(31)
// clang-format on

static void move(Mover *self, float dt) {
    self->transform.position = glms_vec3_add(self->transform.position, glms_vec3_scale(self->velocity, dt));
}

#define DEFINE_TICK(n)                                  \
    void kind##n##_tick_impl(Kind##n *self, float dt) { \
        STAGE_DISTINCT(n);                              \
        move(tr_as(Mover, self), dt);                   \
    }
EACH_KIND(DEFINE_TICK)

void counter_tick_impl(Counter *self, float dt) {
    self->count++;
    self->elapsed += dt;
}

Stage *stage_create(void) {
    static Stage stage;
    stage.engine = tr_engine_create(&crowd_game, .step = STAGE_STEP);
    bench_require(stage.engine, tr_engine_initialize(stage.engine));
    stage.world = tr_engine_world(stage.engine);
    return &stage;
}

#define CLASS_OF_KIND(n) tr_class(Kind##n),

Handle stage_spawn(Stage *stage, const Birth *birth) {
    static const TrClass *const classes[] = {EACH_KIND(CLASS_OF_KIND)};
    TrTag team = birth->red ? TAG_RED : TAG_BLUE;
    Mover *mover = tr_cast(Mover, tr_world_spawn_class(stage->world, classes[birth->kind], .tags = tr_tags(team)));
    mover->velocity = tr_vec3(birth->velocity[0], birth->velocity[1], birth->velocity[2]);
    mover->health.value = birth->health;
    return (Handle){mover};
}

void stage_destroy(Stage *stage, Handle actor) {
    (void)stage;
    tr_actor_destroy((TrActor *)actor.pointer);
}

void stage_frame(Stage *stage) {
    bench_frame(stage->engine);
}

uint32_t stage_sum_stats(Stage *stage, const Handle *actors, int count) {
    (void)stage;
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        const Stat *stat = tr_actor_component((TrActor *)actors[i].pointer, Stat);
        sum += stat ? stat->value : 0;
    }
    return sum;
}

uint32_t stage_checksum(Stage *stage) {
    uint32_t sum = 0;
    TR_EACH(Mover, mover, tr_world_of_type(stage->world, Mover)) {
        sum += stage_digest(mover->transform.position.raw, mover->counter.count, mover->counter.elapsed,
                            mover->health.value);
    }
    return sum;
}
