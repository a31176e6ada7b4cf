// Queries from callbacks, which look at only the actors that game code has reached.
#include "all_pairs.h"
#include "systems/collision/collision.h"

#include <string.h>
#include <troupe/save.h>
#include <troupe/snapshot.h>

static bool improvising;              // every callback changes what it can reach, and checks the answers
static void (*on_tick)(Player *self); // otherwise
static int depth;
static size_t found;
static Player *kept;

static int roll(int sides) {
    return tr_world_random_int(range.world, 0, sides - 1);
}

static vec3s vector(float size) {
    vec3s v;
    for (int axis = 0; axis < 3; axis++) {
        v.raw[axis] = tr_world_random_range(range.world, -size, size);
    }
    return v;
}

// It takes the colliders from the engine's rows, since a lookup would reach them all.
static void check_near(vec3s place) {
    Pieces pieces = {0};
    for (size_t row = 0; row < range.world->actors.rows.count; row++) {
        Player *player = tr_cast(Player, range.world->actors.rows.items[row]);
        if (player && player->alive && player->hull.enabled) {
            Piece piece = {.collider = &player->hull};
            TrTransform pose = tr_component_world_transform(&player->hull);
            assert_true(tr_solid_sphere(&piece.solid, &pose, player->hull.shape.sphere.radius));
            TR_PUSH(pieces, piece);
        }
    }
    const TrChannel channel = roll(4);
    TrQueryFilter filter = {.channels = {&channel, roll(2)}};
    if (pieces.count && !roll(3)) {
        filter.like = pieces.items[roll((int)pieces.count)].collider;
        filter.blocking = roll(2);
    }
    TrTransform pose = TR_TRANSFORM_IDENTITY;
    pose.position = place;
    vec3s move = vector(3);
    int kind = roll(3);
    found += kind == 0   ? check_shape_overlaps(&pieces, tr_sphere(1), pose, filter)
             : kind == 1 ? check_rays(&pieces, (TrRay){place, move}, 5, filter)
                         : check_sweep(&pieces, tr_sphere(0.5F), pose, move, filter);
    free_pieces(&pieces);
}

// The change comes after a query, which must not be taken for the last word on the actor.
static void disturb(TrActor *actor) {
    Player *player = tr_cast(Player, actor);
    if (!player) {
        return;
    }
    if (roll(2)) {
        check_near(vector(9));
    }
    int change = roll(10);
    player->hull.enabled = change != 0;
    if (change == 1) {
        player->hull.channel = roll(20) ? 2 * roll(2) : roll(4);
    } else if (change == 2) {
        player->hull.shape.sphere.radius = 0.5F + 0.2F * (float)roll(5);
    } else if (change == 3) {
        player->hull.offset.position = vector(1);
    } else {
        player->transform.position = change < 7 ? vector(9) : glms_vec3_add(player->transform.position, vector(1));
    }
    if (roll(4)) {
        check_near(player->transform.position);
    }
}

static TrActor *nth_player(int skip) {
    TR_EACH(Player, player, tr_world_of_type(range.world, Player)) {
        if (!skip--) {
            return tr_as(TrActor, player);
        }
    }
    return NULL;
}

static TrController *any_director(void) {
    int skip = roll(3);
    TR_EACH(TrController, director, tr_world_controllers(range.world)) {
        if (!skip--) {
            return director;
        }
    }
    return NULL;
}

static TrActor *reach_another(Player *self) {
    vec3s from = vector(9), way = vector(9);
    TrContact contact = {0};
    TrQueryHit hit = {0};
    switch (roll(11)) {
    case 0:
        return nth_player(roll(30));
    case 1:
        return tr_as(TrActor, tr_world_find(range.world, Player));
    case 2:
        return tr_world_raycast(range.world, from, way, 20).actor;
    case 3:
        tr_world_raycast_all(range.world, from, way, 20, &hit, 1);
        return hit.actor;
    case 4:
        return tr_world_sweep(range.world, tr_sphere(1), from, TR_QUAT_IDENTITY, way).actor;
    case 5:
        tr_world_overlaps(range.world, tr_sphere(4), from, TR_QUAT_IDENTITY, &contact, 1);
        return contact.other;
    case 6:
        tr_actor_overlaps(self, &contact, 1);
        return contact.other;
    case 7:
        return tr_count(tr_world_actors(range.world)) < 40 ? tr_as(TrActor, tr_world_spawn(range.world, Player)) : NULL;
    case 8: {
        TrController *director = any_director();
        return director ? tr_as(TrActor, director->pawn) : NULL;
    }
    default:
        return self ? tr_get(TrActor, range.world, self->partner) : NULL;
    }
}

static void improvise(TrActor *own, TrActor *given) {
    if (!improvising || depth > 1 || roll(depth ? 8 : 2)) {
        return;
    }
    depth++;
    Player *self = tr_cast(Player, own);
    TrActor *other = reach_another(self);
    int deed = roll(30);
    if (deed == 0) {
        tr_emit(range.world, Cue, .actor = other);
    } else if (deed == 1) {
        tr_actor_destroy(other);
    } else if (deed < 4) {
        tr_controller_possess(any_director(), tr_cast(TrPawn, other));
    } else if (deed < 8 && self) {
        player_prompt_after(self, 0.02, other);
    } else if (deed < 14 && self) {
        self->partner = tr_ref(TrActor, other);
    }
    disturb(own);
    disturb(given);
    disturb(other);
    depth--;
}

void player_tick_impl(Player *self, float dt) {
    if (on_tick) {
        on_tick(self);
    }
    improvise(tr_as(TrActor, self), self->controller ? tr_as(TrActor, self->controller->pawn) : NULL);
}

void player_begin_play_impl(Player *self) {
    improvise(tr_as(TrActor, self), NULL);
}

void player_end_play_impl(Player *self, TrEndPlayReason reason) {
    improvise(tr_as(TrActor, self), NULL);
}

void player_hit_impl(Player *self, const TrContact *contact) {
    improvise(tr_as(TrActor, self), contact->other);
}

void player_overlap_begin_impl(Player *self, const TrContact *contact) {
    improvise(tr_as(TrActor, self), contact->other_collider->actor);
}

void player_overlap_end_impl(Player *self, const TrContact *contact) {
    improvise(tr_as(TrActor, self), contact->other);
}

void player_possessed_by_impl(Player *self, TrController *controller) {
    improvise(tr_as(TrActor, self), tr_as(TrActor, controller->pawn));
}

void player_prompt_impl(Player *self, TrActor *other) {
    improvise(tr_as(TrActor, self), other);
}

void player_on_cue(Player *self, const Cue *event) {
    improvise(tr_as(TrActor, self), event->actor);
}

void prop_tick_impl(Prop *self, float dt) {
    improvise(self->actor, NULL);
}

void director_tick_impl(Director *self, float dt) {
    improvise(tr_as(TrActor, self->pawn), NULL);
}

static void host_hears_hit(const TrHitEvent *event, void *user) {
    improvise(event->a, event->collider_b->actor);
}

static uint64_t play(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        disturb(nth_player(roll(20)));
        step();
    }
    return tr_engine_hash(range.engine);
}

TEST(scenes_changed_by_every_kind_of_callback_give_what_testing_every_collider_gives, range) {
    on_tick = NULL;
    tr_engine_subscribe(range.engine, TrHitEvent, host_hears_hit, NULL);
    for (int i = 0; i < 3; i++) {
        tr_game_mode_add_bot(tr_world_mode(range.world), Director);
    }
    improvising = true;
    for (int i = 0; i < 30; i++) {
        tr_world_spawn(range.world, Player, .transform.position = vector(9))->hull.channel = 2 * (i % 2);
    }
    TrSnapshot *snapshot = tr_snapshot_create(range.engine);
    for (int round = 0; round < 4; round++) {
        assert_true(tr_snapshot_take(snapshot));
        uint64_t hash = play(15);
        assert_true(tr_snapshot_restore(snapshot));
        assert_int_equal(play(15), hash);
    }
    improvising = false;
    tr_snapshot_destroy(snapshot);
    assert_true(found > 1000);
}

static void line_up(int count, void (*tick)(Player *self)) {
    improvising = false;
    on_tick = tick;
    for (int i = 0; i < count; i++) {
        kept = tr_world_spawn(range.world, Player, .transform.position = tr_vec3(5.0F * (float)i, 0, 0));
    }
}

static uint64_t looks_in_a_frame(void) {
    step();
    uint64_t before = tr_collision_of(range.world)->looks;
    step();
    return tr_collision_of(range.world)->looks - before;
}

static void look_down(Player *self) {
    vec3s above = glms_vec3_add(self->transform.position, tr_vec3(0, 3, 0));
    assert_ptr_equal(tr_world_raycast(self->world, above, tr_vec3(0, -1, 0), 3).actor, self);
}

static void leap_and_look(Player *self) {
    self->transform.position.z += self->id % 2 ? 0.5F : 300;
    look_down(self);
}

TEST(movers_that_each_query_cost_a_few_looks_each, range) {
    line_up(1000, leap_and_look);
    assert_in_range(looks_in_a_frame(), 1000, 5000);
}

static void first_looks_often(Player *self) {
    for (int i = 0; self->id == 1 && i < 1000; i++) {
        look_down(self);
    }
}

TEST(a_tick_with_many_queries_looks_at_the_other_movers_once, range) {
    line_up(1000, first_looks_often);
    assert_in_range(looks_in_a_frame(), 1000, 4000);
}

TEST(a_query_by_the_host_sees_a_change_to_any_one_number_of_a_pose, range) {
    line_up(9, NULL);
    kept->hull.shape = tr_box(tr_vec3(1, 2, 3));
    kept->hull.offset.position = tr_vec3(0.1F, 0.2F, 0.3F);
    TrTransform *poses[] = {&kept->transform, &kept->hull.offset};
    for (size_t pose = 0; pose < TR_COUNT_OF(poses); pose++) {
        for (size_t at = 0; at < sizeof(TrTransform); at += sizeof(float)) {
            assert_ptr_equal(tr_world_raycast(range.world, kept->transform.position, TR_UP, 9).actor, kept);
            *(float *)((char *)poses[pose] + at) += 0.03125F;
            assert_ptr_equal(tr_world_raycast(range.world, kept->transform.position, TR_UP, 9).actor, kept);
            TrTransform placed = tr_component_world_transform(&kept->hull);
            TrSolid solid;
            assert_true(tr_solid_box(&solid, &placed, kept->hull.shape.box.size));
            const TrSolid *seen = &tr_collision_of(range.world)->bodies.items[kept->hull.tr_body].solid;
            assert_memory_equal(seen, &solid, offsetof(TrSolid, axes) + sizeof solid.axes);
        }
    }
}

static bool refreshes;

static void first_moves_the_kept(Player *self) {
    if (self->id == 1) {
        look_down(self);
        kept->transform.position.z += 9;
        if (refreshes) {
            tr_collider_refresh(&kept->hull);
            look_down(kept);
        }
        look_down(self);
    }
}

TEST(a_write_through_a_kept_pointer_needs_a_refresh, range) {
    line_up(3, first_moves_the_kept);
    refreshes = true;
    step();
    refreshes = false;
    assert_fails(kept->id, "tr_collider_refresh"); // though its own tick reaches it afterwards
    kept->tick_enabled = false;
    assert_fails(kept->id, "kept from an earlier callback");
    tr_world_set_paused(range.world, true);
    tr_world_find(range.world, Player)->tick_when_paused = true;
    assert_fails(kept->id, "kept from an earlier callback");
}

static void first_moves_the_kept_early(Player *self) {
    if (self->id == 1) {
        kept->transform.position.z += 9;
    }
    look_down(kept);
}

TEST(a_write_through_a_kept_pointer_before_the_first_query_is_seen, range) {
    line_up(3, first_moves_the_kept_early);
    step();
    step();
}

TEST(an_overlap_writes_nothing_in_its_colliders, range) {
    Body *body = add_ball(0, OVERLAP), *other = add_ball(9, OVERLAP);
    step();
    unsigned char before[sizeof body->hull];
    memcpy(before, &body->hull, sizeof before);
    other->transform.position.x = 1;
    assert_step("Begin(1,2)");
    assert_memory_equal(before, &body->hull, sizeof before);
}
