// Among solids that move. Each test runs with them spawned before the walker, and after.
#include "course.h"

#define EACH_ORDER(first) for (int first = 0; first < 2; first++, close_course(state), open_course(state))

void mover_tick_impl(Mover *self, float dt) {
    self->transform.position = glms_vec3_muladds(self->velocity, dt, self->transform.position);
    self->yaw += self->spin * dt;
    self->transform.rotation = tr_quat_from_euler(self->yaw, 0, 0);
}

void mover_hit_impl(Mover *self, const TrContact *contact) {
    (void)contact;
    if (self->shatters) {
        tr_actor_destroy(self);
    }
}

static Mover *add_mover(vec3s center, vec3s size) {
    Mover *mover = tr_world_spawn(world, Mover, .transform.position = center);
    mover->collider.shape = conditions.triangles ? (TrShape){.kind = TR_SHAPE_MESH} : tr_box(size);
    if (conditions.triangles) {
        add_box_triangles(&mover->collider.shape, (TrTransform){.rotation = TR_QUAT_IDENTITY, .scale = size});
    }
    return mover;
}

typedef struct Pair {
    Walker *walker;
    Mover *mover;
} Pair;

static Pair add_pair(bool walker_first, vec3s feet, vec3s center, vec3s size) {
    Pair pair = {0};
    for (int i = 0; i < 2; i++) {
        if (i == walker_first) {
            pair.mover = add_mover(center, size);
        } else {
            pair.walker = tr_world_spawn(world, Walker, .transform.position = feet);
        }
    }
    assert_true(tr_engine_advance(engine, 2));
    return pair;
}

static Pair add_rider(bool walker_first, float x) {
    Pair pair = add_pair(walker_first, tr_vec3(x, 0, 0), tr_vec3(0, -0.1F, 0), tr_vec3(8, 0.2F, 8));
    pair.walker->legs.rides_ground = true;
    assert_true(tr_engine_advance(engine, 1));
    return pair;
}

TEST(a_thin_wall_pushes_it_at_any_speed_even_as_it_runs_at_it, course) {
    static const float speeds[] = {0.5F, 8, 90};
    for (int i = 0; i < 6; i++) {
        EACH_ORDER(first) {
            add_floor();
            Pair pair = add_pair(first, tr_vec3(0, 0, 0), tr_vec3(-0.6F, 1.5F, 0), tr_vec3(0.02F, 3, 9));
            pair.mover->velocity.x = speeds[i / 2];
            assert_int_equal(walk(pair.walker, i % 2 ? -40 : 0, 0, 0.5F), 0);
            assert_stands_at(pair.walker, pair.mover->transform.position.x + 0.01F + REACH, 0, 0);
            assert_false(pair.walker->legs.squeezed);
            assert_ptr_equal(tr_get(TrActor, world, pair.walker->legs.bumps.items[0].other), pair.mover);
        }
    }
}

TEST(a_wall_pushes_a_row_of_them_up_a_ramp, course) {
    EACH_ORDER(first) {
        add_floor();
        add_block(add_ramp(4, 15, 1), 50, 1);
        Walker *front = add_walker(1.2F, 0, 0);
        Pair pair = add_pair(first, tr_vec3(0, 0, 0), tr_vec3(-1, 2, 0), tr_vec3(0.2F, 4, 9));
        pair.mover->velocity.x = 20;
        walk(front, 0, 0, 1);
        assert_stands_at(pair.walker, 19.1F + REACH, 1, 0);
        assert_stands_at(front, 20.1F + REACH + SKIN, 1, 0);
    }
}

TEST(a_solid_that_is_put_far_away_takes_nobody_along, course) {
    add_floor();
    Pair pair = add_pair(true, tr_vec3(0, 0, 0), tr_vec3(-2, 1.5F, 0), tr_vec3(1, 3, 9));
    pair.mover->velocity.x = 30 * (float)conditions.frame_rate;
    assert_true(tr_engine_advance(engine, 1));
    assert_stands_at(pair.walker, 0, 0, 0);
}

TEST(a_shot_hits_it_before_it_can_push_it, course) {
    add_floor();
    Pair pair = add_pair(true, tr_vec3(0, 0, 0), tr_vec3(-2, 1, 0), tr_vec3(0.2F, 0.2F, 0.2F));
    pair.mover->velocity.x = 10;
    pair.mover->shatters = true;
    walk(pair.walker, 0, 0, 0.5F);
    assert_null(tr_world_find(world, Mover));
    assert_stands_at(pair.walker, 0, 0, 0);
}

TEST(a_lift_keeps_its_feet_up_without_carrying_it_sideways, course) {
    EACH_ORDER(first) {
        Pair pair = add_pair(first, tr_vec3(0, 0, 0), tr_vec3(0, -0.1F, 0), tr_vec3(8, 0.2F, 8));
        pair.mover->velocity = tr_vec3(1, 80, 0);
        assert_int_equal(walk(pair.walker, 0, 0, 0.5F), 0);
        assert_stands_at(pair.walker, 0, 40, 0);
        pair.mover->velocity = tr_vec3(0, -4, 0);
        assert_int_equal(walk(pair.walker, 0, 0, 0.5F), 0);
        assert_stands_at(pair.walker, 0, 38, 0);
    }
}

TEST(squeezed_it_stays_where_it_is_and_says_so, course) {
    // A door, a press from above and a lift under a ceiling, each of which goes right through it.
    const vec3s starts[] = {{{-1.5F, 1.5F, 0}}, {{0, 4, 0}}, {{0, -0.5F, 0}}};
    const vec3s ways[] = {{{2, 0, 0}}, {{0, -2, 0}}, {{0, 0.25F, 0}}};
    const vec3s sizes[] = {{{1, 3, 3}}, {{3, 1, 3}}, {{3, 1, 3}}};
    for (int i = 0; i < 3; i++) {
        EACH_ORDER(first) {
            add_box(-9, 9, i == 2 ? 2.1F : -1, i == 2 ? 2.2F : 0, -9, 9);
            add_box(0.6F, 0.7F, 0, i ? 0.001F : 6, -9, 9);
            Pair pair = add_pair(first, tr_vec3(0, 0, 0), starts[i], sizes[i]);
            pair.mover->velocity = ways[i];
            int squeezed = 0;
            for (int frame = 0; frame < 2 * conditions.frame_rate; frame++) {
                walk(pair.walker, 0, 0, 1 / (float)conditions.frame_rate);
                assert_between(glms_vec3_norm(pair.walker->transform.position), 0, 0.15);
                squeezed += pair.walker->legs.squeezed;
            }
            assert_true(squeezed > conditions.frame_rate / 2);
            pair.mover->velocity = glms_vec3_zero();
            pair.mover->transform.position = starts[i];
            walk(pair.walker, 0, 0, 0.5F);
            assert_false(pair.walker->legs.squeezed);
            assert_true(pair.walker->legs.grounded);
        }
    }
}

TEST(squeezed_it_walks_out_sideways_and_climbs_nothing, course) {
    for (int side = -1; side <= 1; side += 2, close_course(state), open_course(state)) {
        add_floor();
        add_block(0.6F, 0.7F, 6);
        Pair pair = add_pair(true, tr_vec3(0, 0, 0), tr_vec3(-1.1F, 0.5F, 0), tr_vec3(1, 5, 8));
        pair.mover->velocity.x = 1;
        walk(pair.walker, 0, 0, 0.5F);
        assert_true(pair.walker->legs.squeezed);
        pair.mover->velocity.x = 0;
        for (int i = 0; i < 12; i++) {
            walk(pair.walker, 0, (float)side, 0.5F);
            assert_near(pair.walker->transform.position.y, SKIN, 0.011);
        }
        assert_int_equal(pair.walker->legs.squeezed, conditions.triangles); // a mesh's end holds it from inside
        assert_true(fabsf(pair.walker->transform.position.z) > 3);
    }
}

TEST(rides_ground_that_slides_rises_and_falls_within_the_frame, course) {
    const vec3s ways[] = {{{3, 0, 1}}, {{0, 20, 0}}, {{-40, -30, 2}}};
    EACH_ORDER(first) {
        Pair pair = add_rider(first, 1);
        Walker *beside = tr_world_spawn(world, Walker, .transform.position = tr_vec3(-0.02F, 0, 0));
        beside->legs.rides_ground = true;
        assert_true(tr_engine_advance(engine, 1));
        for (int frame = 0; frame < 30; frame++) {
            pair.mover->velocity = ways[frame / 10];
            assert_true(tr_engine_advance(engine, 1));
            vec3s at = pair.mover->transform.position;
            assert_stands_at(pair.walker, at.x + 1, at.y + 0.1F, at.z);
            assert_stands_at(beside, at.x - 0.02F, at.y + 0.1F, at.z);
            assert_near(glms_vec3_distance(pair.walker->legs.ground_velocity, ways[frame / 10]), 0, 0.05);
        }
        pair.mover->velocity = glms_vec3_zero();
        assert_true(tr_engine_advance(engine, 2));
        assert_true(glms_vec3_norm(pair.walker->legs.ground_velocity) == 0);
    }
}

TEST(rides_and_turns_with_a_turntable, course) {
    EACH_ORDER(first) {
        Pair pair = add_rider(first, 3);
        pair.mover->spin = GLM_PIf / 2;
        assert_int_equal(walk(pair.walker, 0, 0, 1), 0);
        assert_stands_at(pair.walker, 0, 0, -3);
        assert_near(tr_quat_to_euler(pair.walker->transform.rotation).y, GLM_PI_2, 1e-3);
    }
}

TEST(a_wall_scrapes_a_rider_off, course) {
    EACH_ORDER(first) {
        add_box(2, 2.01F, 0.1F, 3, -9, 9);
        Pair pair = add_rider(first, 0);
        pair.mover->velocity.x = 4;
        walk(pair.walker, 0, 0, 1);
        assert_stands_at(pair.walker, 2 - REACH, 0, 0);
    }
}

TEST(keeps_the_speed_of_its_ground_when_it_jumps_unless_told_not_to, course) {
    for (int keeps = 0; keeps < 2; keeps++) {
        EACH_ORDER(first) {
            Pair pair = add_rider(first, 0);
            pair.walker->legs.keeps_ground_speed = keeps;
            pair.mover->velocity = tr_vec3(3, 1, 0);
            walk(pair.walker, 0, 0, 0.5F);
            tr_character_jump(&pair.walker->legs, 5);
            assert_int_equal(walk(pair.walker, 0, 0, 0.5F), conditions.frame_rate / 2);
            vec3s above = glms_vec3_sub(pair.walker->transform.position, pair.mover->transform.position);
            assert_near(above.x, keeps ? 0 : -1.5, keeps ? 0.01 : 0.11);
            assert_near(above.y, 0.1 + SKIN + (keeps ? 2.5 : 2) - 9.81 / 8, 0.04);
        }
    }
}

// Walls that sweep to and fro, a turning bar and a lift, in a room with thin walls.
static uint64_t roam_among_movers(uint32_t seed, bool restores) {
    add_box(-7, 7, -0.01F, 0, -7, 7);
    for (int side = -6; side <= 6; side += 12) {
        add_box((float)side - 0.005F, (float)side + 0.005F, -1, 30, -7, 7);
        add_box(-7, 7, -1, 30, (float)side - 0.005F, (float)side + 0.005F);
    }
    Walker *walker = NULL;
    Mover *movers[4];
    uint32_t walker_place = seed % 4;
    for (uint32_t i = 0; i < 4; i++) {
        if (i == walker_place) {
            walker = add_walker(0, 0, 0);
            walker->legs.rides_ground = seed % 3;
        }
        vec3s center = tr_vec3(i & 1 ? 3 : -3, i ? 5 : -0.3F, i & 2 ? 3 : -3);
        movers[i] = add_mover(center, i ? tr_vec3(random_between(&seed, 0.05F, 1), 10, 3) : tr_vec3(4, 0.5F, 4));
    }
    float dt = 1 / (float)conditions.frame_rate, covered = 0, allowed = SKIN;
    int pushed = 0;
    for (int turn = 0; turn < 60; turn++) {
        vec3s pace = random_vector(&seed, -5, 5);
        for (int i = 0; i < 4; i++) {
            vec3s goal = random_vector(&seed, -6, 6), *at = &movers[i]->transform.position;
            goal.y = i ? at->y : goal.y / 6;
            movers[i]->velocity = glms_vec3_scale(glms_vec3_sub(goal, *at), 0.4F);
            movers[i]->spin = i % 2 ? 0 : random_between(&seed, -1, 1);
        }
        if (walker->legs.grounded && turn % 5 == 0) {
            tr_character_jump(&walker->legs, 4);
            allowed = fmaxf(allowed, walker->transform.position.y) + 5 * 5 / (2 * 9.81F);
        }
        for (int frame = 0; frame < conditions.frame_rate / 4; frame++) {
            vec3s before = walker->transform.position;
            float falling = fabsf(walker->legs.velocity.y) + glms_vec3_norm(walker->legs.drift);
            walk(walker, pace.x, pace.z, dt);
            vec3s after = walker->transform.position;
            // Its own pace, a pusher's at a slant, and one step or snap.
            assert_between(glms_vec3_distance(before, after), 0, (7.1F + 3 * 7 + falling) * dt + 0.32F);
            assert_between(fmaxf(fabsf(after.x), fabsf(after.z)), 0, 5.51);
            // Only the lift and jumps can raise it.
            float lift = movers[0]->transform.position.y + 0.25F + SKIN + 0.06F;
            allowed = walker->legs.grounded ? fmaxf(lift, SKIN) : fmaxf(allowed, lift);
            assert_between(after.y, -0.002, allowed + 0.003);
            assert_true(walker->legs.squeezed || tr_actor_overlaps(walker, NULL, 0) == 0);
            covered += glms_vec3_distance(before, after);
            for (size_t i = 0; i < walker->legs.bumps.count; i++) {
                pushed += tr_cast(Mover, tr_get(TrActor, world, walker->legs.bumps.items[i].other)) != NULL;
            }
        }
        if (restores) {
            TrSnapshot *snapshot = tr_snapshot_create(engine);
            assert_true(tr_snapshot_take(snapshot) && tr_engine_advance(engine, 3) && tr_snapshot_restore(snapshot));
            tr_snapshot_destroy(snapshot);
        }
    }
    assert_true(covered > 15 && pushed > 0);
    return tr_engine_hash(engine);
}

TEST(a_random_walk_among_movers_never_leaps_tunnels_or_gains_height, course) {
    uint64_t hash = 0;
    for (uint32_t seed = 0; seed < 4; seed++, close_course(state), open_course(state)) {
        hash = roam_among_movers(seed + (uint32_t)conditions.frame_rate, false);
    }
    assert_true(hash == roam_among_movers(3 + (uint32_t)conditions.frame_rate, true));
}

TEST(a_rider_that_sat_out_some_frames_is_carried_for_none_of_them, course) {
    EACH_ORDER(first) {
        Pair pair = add_rider(first, 3);
        pair.mover->velocity.x = 3;
        walk(pair.walker, 0, 0, 0.5F);
        pair.walker->legs.enabled = false;
        walk(pair.walker, 0, 0, 1);
        pair.walker->legs.enabled = true;
        float before = pair.walker->transform.position.x;
        assert_true(tr_engine_advance(engine, 1));
        assert_near(pair.walker->transform.position.x - before, 3.0 / conditions.frame_rate, 1e-3);
        assert_near(pair.walker->legs.ground_velocity.x, 3, 0.01);
    }
}

TEST(a_rider_that_a_lift_has_squeezed_comes_out_on_the_way_down, course) {
    EACH_ORDER(first) {
        add_box(-5, 5, 3, 3.2F, -5, 5);
        Pair pair = add_rider(first, 0);
        pair.mover->velocity.y = 2;
        walk(pair.walker, 0, 0, 0.6F);
        assert_true(pair.walker->legs.squeezed);
        pair.mover->velocity.y = -2;
        walk(pair.walker, 0, 0, 1);
        assert_false(pair.walker->legs.squeezed);
        assert_stands_at(pair.walker, 0, pair.mover->transform.position.y + 0.1F, 0);
    }
}

TEST(a_rider_keeps_the_speed_of_ground_that_vanishes_but_not_through_a_teleport, course) {
    for (int teleported = 0; teleported < 2; teleported++) {
        EACH_ORDER(first) {
            Pair pair = add_rider(first, 0);
            pair.mover->velocity.x = 3;
            walk(pair.walker, 0, 0, 0.5F);
            if (teleported) {
                pair.walker->transform.position = tr_vec3(100, 5, 0);
            } else {
                tr_actor_destroy(pair.mover);
            }
            walk(pair.walker, 0, 0, 0.5F);
            assert_near(pair.walker->legs.drift.x, teleported ? 0 : 3, 0.01);
        }
    }
}
