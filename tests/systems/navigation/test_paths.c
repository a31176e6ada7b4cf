#include "systems/navigation/navigation.h"
#include "yard.h"

typedef struct Path {
    size_t count;
    vec3s corners[64];
} Path;

static Path path_between(vec3s from, vec3s to) {
    Path path = {0};
    path.count = tr_nav_path(world, WALKER, from, to, path.corners, 64);
    assert_true(path.count <= 64);
    return path;
}

static float length_of(Path path) {
    float length = 0;
    for (size_t i = 1; i < path.count; i++) {
        length += glms_vec3_distance(path.corners[i - 1], path.corners[i]);
    }
    return length;
}

static void assert_same_path(Path a, Path b) {
    assert_int_equal(a.count, b.count);
    assert_memory_equal(a.corners, b.corners, sizeof a.corners);
}

static uint64_t tiles_built(void) {
    return tr_navigation_of(world)->tiles_built;
}

TEST(open_ground_is_crossed_in_a_straight_line, yard) {
    Path path = path_between(tr_vec3(-8, 0, -7), tr_vec3(9, 0.9F, 4));
    assert_int_equal(path.count, 2);
    assert_true(glms_vec3_distance(path.corners[1], tr_vec3(9, 0, 4)) < 0.1F);
    assert_false(tr_nav_reaches(world, WALKER, WEST, tr_vec3(12, 0, 0)));
    assert_true(tr_nav_reaches(world, WALKER, WEST, tr_vec3(12, 0, 0), .within = 3));
}

TEST(a_path_goes_through_the_gap, yard) {
    add_wall_with_gap(5, 2);
    float length = length_of(path_between(WEST, EAST));
    assert_true(length > 19 && length < 20.5F);
    vec3s first;
    assert_true(tr_nav_path(world, WALKER, WEST, EAST, &first, 1) > 2);
    assert_true(glms_vec3_distance(first, WEST) < 0.1F);
}

TEST(a_gap_must_be_wider_than_the_walker_and_three_radii_will_do) {
    for (int shift = 0; shift < 8; shift++) {
        open_yard(NULL);
        add_wall_with_gap(0.03F * (float)shift, shift % 2 ? 1.2F : 0.81F);
        assert_int_equal(tr_nav_reaches(world, WALKER, WEST, EAST), shift % 2);
        close_yard(NULL);
    }
}

TEST(every_shape_is_in_the_way, yard) {
    add_wall_with_gap(-1, 2);
    const TrShape shapes[] = {tr_box(tr_vec3(1, 2, 1)), tr_sphere(0.8F), tr_capsule(0.5F, 2), {.kind = TR_SHAPE_MESH}};
    for (size_t i = 0; i < 4; i++) {
        Wall *plug = add_shape(shapes[i], tr_vec3(0, 0.8F, 0));
        for (int corner = 0; shapes[i].kind == TR_SHAPE_MESH && corner < 3; corner++) {
            tr_list_push(&plug->solid.shape.mesh.positions, tr_vec3(0, corner == 1 ? 2 : -1, 3 * (float)(corner - 1)));
        }
        assert_false(tr_nav_reaches(world, WALKER, WEST, EAST));
        tr_actor_destroy(plug);
        assert_true(tr_nav_reaches(world, WALKER, WEST, EAST));
    }
}

TEST(characters_triggers_and_small_movers_are_not_in_the_way, yard) {
    add_wall_with_gap(-0.75F, 1.5F);
    add_enemy(0, 0)->body.channel = CHANNEL_WALL;
    add_box(tr_vec3(2, 2, 2), tr_vec3(0, 1, 0))->solid.channel = CHANNEL_DEFAULT;
    Crate *crate = tr_world_spawn(world, Crate, .transform.position = tr_vec3(0, 0.5F, 0));
    crate->solid.shape = tr_box(tr_vec3(0.7F, 0.7F, 0.7F));
    assert_true(tr_nav_reaches(world, WALKER, WEST, EAST));
    crate->solid.shape = tr_box(tr_vec3(1, 1, 1));
    assert_false(tr_nav_reaches(world, WALKER, WEST, EAST));
    crate->solid.shapes_paths = false;
    assert_true(tr_nav_reaches(world, WALKER, WEST, EAST));
}

TEST(steps_and_slopes_are_climbed_up_to_the_characters_limits, yard) {
    Wall *step = add_box(tr_vec3(4, 0.25F, 30), tr_vec3(0, 0.125F, 0));
    assert_true(tr_nav_reaches(world, WALKER, WEST, EAST));
    tr_actor_destroy(step);
    step = add_box(tr_vec3(4, 0.4F, 30), tr_vec3(0, 0.2F, 0));
    assert_false(tr_nav_reaches(world, WALKER, WEST, EAST));
    tr_actor_destroy(step);
    for (int degrees = 45; degrees <= 55; degrees += 10) {
        Wall *ridge = add_shape((TrShape){.kind = TR_SHAPE_MESH}, tr_vec3(0, 0, 0));
        for (int corner = 0; corner < 6; corner++) {
            float x = 2 * (float)(corner % 3 - 1), y = corner % 3 == 1 ? 2 * tanf(glm_rad((float)degrees)) : 0;
            tr_list_push(&ridge->solid.shape.mesh.positions, tr_vec3(x, y, corner < 3 ? -11 : 11));
        }
        const uint32_t indices[] = {0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4};
        for (size_t i = 0; i < 12; i++) {
            tr_list_push(&ridge->solid.shape.mesh.indices, indices[i]);
        }
        assert_int_equal(tr_nav_reaches(world, WALKER, WEST, EAST), degrees == 45);
        tr_actor_destroy(ridge);
    }
}

TEST(a_floor_above_another_is_reached_by_its_ramp, yard) {
    add_box(tr_vec3(6, 0.2F, 6), tr_vec3(7, 2.9F, 0));
    vec3s upstairs = tr_vec3(8, 3.9F, 0);
    assert_int_equal(path_between(WEST, EAST).count, 2);
    assert_false(tr_nav_reaches(world, WALKER, EAST, upstairs));
    add_box(tr_vec3(8.6F, 0.2F, 3), tr_vec3(0, 1.4F, 0))->transform.rotation = tr_quat_from_euler(0, 0, atan2f(3, 8));
    Path path = path_between(EAST, upstairs);
    assert_true(length_of(path) > 20);
    assert_true(fabsf(path.corners[path.count - 1].y - 3) < 0.1F);
    Enemy *enemy = add_enemy(8, 0);
    tr_agent_go(&enemy->agent, upstairs);
    run(600);
    assert_true(glms_vec3_distance(enemy->transform.position, upstairs) < 0.3F);
}

TEST(the_nearest_point_is_never_inside_a_solid, yard) {
    add_box(tr_vec3(4, 10, 4), tr_vec3(0, 5, 0));
    vec3s nearest;
    assert_true(tr_nav_nearest(world, WALKER, tr_vec3(0.5F, 0, 0), &nearest));
    assert_true(glms_vec3_distance(nearest, tr_vec3(2.4F, 0, 0)) < 0.2F);
    assert_true(tr_nav_nearest(world, WALKER, tr_vec3(0, 0, 500), &nearest));
    assert_true(fabsf(nearest.z - 9.6F) < 0.2F);
}

TEST(a_supposed_obstacle_gives_the_answer_of_a_real_one_and_changes_nothing, yard) {
    add_wall_with_gap(-1, 2);
    TrShape tower = tr_box(tr_vec3(2, 2, 2));
    assert_false(tr_nav_reaches(world, WALKER, WEST, EAST, .obstacle = tower, .obstacle_at = tr_vec3(0, 1, 0)));
    assert_int_equal(path_between(WEST, EAST).count, 2);
    Path supposed = {0};
    supposed.count = tr_nav_path(world, WALKER, WEST, EAST, supposed.corners, 64, .obstacle = tower,
                                 .obstacle_at = tr_vec3(4, 1, 0));
    assert_true(supposed.count > 2);
    add_shape(tower, tr_vec3(4, 1, 0));
    assert_same_path(path_between(WEST, EAST), supposed);
}

TEST(only_the_tiles_that_an_obstacle_touches_are_built_again, yard) {
    Path open = path_between(tr_vec3(3, 0, -8), tr_vec3(3, 0, 8));
    uint64_t built = tiles_built();
    assert_int_equal(built, 16);
    run(1);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    add_box(tr_vec3(1, 2, 1), tr_vec3(3, 1, 3));
    run(1);
    assert_true(path_between(tr_vec3(3, 0, -8), tr_vec3(3, 0, 8)).count > 2);
    assert_int_equal(tiles_built(), built + 1);
    assert_true(tr_snapshot_restore(snapshot));
    assert_same_path(path_between(tr_vec3(3, 0, -8), tr_vec3(3, 0, 8)), open);
    assert_int_equal(tiles_built(), built + 1);
    tr_snapshot_destroy(snapshot);
}

// Each obstacle is asked about as it comes, or only at the end.
static void scatter_and_ask(bool as_they_come, Path paths[16]) {
    open_yard(NULL);
    for (int i = 0; i < 16; i++) {
        float x = tr_world_random_range(world, -6, 6), z = tr_world_random_range(world, -9, 9);
        Wall *wall = add_box(tr_vec3(1, 2, 3), tr_vec3(x, 1, z));
        wall->transform.rotation = tr_quat_from_euler((float)i, 0, 0);
        if (as_they_come) {
            path_between(EAST, tr_vec3(x, 0, z + 2));
        }
        if (i % 4 == 0) {
            tr_actor_destroy(wall);
        }
    }
    for (int i = 0; i < 16; i++) {
        int which = as_they_come ? 15 - i : i;
        paths[which] = path_between(tr_vec3(-9, 0, (float)which - 8), tr_vec3(9, 0, 0));
    }
    close_yard(NULL);
}

TEST(paths_do_not_depend_on_what_was_built_or_asked_before) {
    static Path fresh[16], worn[16];
    scatter_and_ask(false, fresh);
    scatter_and_ask(true, worn);
    for (int i = 0; i < 16; i++) {
        assert_true(fresh[i].count >= 2);
        assert_same_path(fresh[i], worn[i]);
    }
}

TEST(a_wide_floor_is_crossed_and_an_endless_one_refused, yard) {
    add_box(tr_vec3(400, 1, 400), tr_vec3(0, -0.5F, 0));
    assert_true(length_of(path_between(tr_vec3(-190, 0, -100), tr_vec3(190, 0, 100))) < 430);
    add_box(tr_vec3(1e6F, 1, 1e6F), tr_vec3(0, -5, 0));
    assert_false(tr_nav_reaches(world, WALKER, WEST, EAST));
    assert_error("too wide");
}

TEST(a_class_that_cannot_walk_is_an_error, yard) {
    assert_false(tr_nav_reaches(world, tr_walker(Wall), WEST, EAST));
    assert_error("CharacterComponent and a capsule");
}

TEST(a_point_that_is_not_finite_is_an_error, yard) {
    assert_int_equal(tr_nav_path(NULL, WALKER, WEST, EAST, NULL, 0), 0);
    assert_int_equal(tr_nav_path(world, WALKER, WEST, tr_vec3(NAN, 0, 0), NULL, 0), 0);
    assert_error("tr_nav_path: the point");
}
