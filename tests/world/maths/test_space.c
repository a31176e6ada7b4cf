#include <troupe/maths.h>

#include <float.h>
#include <math.h>

#include "support/test.h"

enum { SAMPLES = 2000 };

// Written so that NaN fails.
#define assert_vec3(actual, expected) assert_true(glms_vec3_distance(actual, expected) < 2e-5f)
#define assert_rotation(actual, expected)                                                      \
    do {                                                                                       \
        assert_vec3(tr_quat_rotate(actual, TR_FORWARD), tr_quat_rotate(expected, TR_FORWARD)); \
        assert_vec3(tr_quat_rotate(actual, TR_UP), tr_quat_rotate(expected, TR_UP));           \
    } while (0)

// From -reach to reach.
static float random_float(float reach) {
    static uint32_t seed = 1;
    seed = seed * 1664525U + 1013904223U;
    return ((float)(seed >> 8) / (1 << 23) - 1) * reach;
}

static vec3s random_vec3(float reach) {
    vec3s v;
    for (int i = 0; i < 3; i++) {
        v.raw[i] = random_float(reach);
    }
    return v;
}

static versors from_euler(vec3s angles) {
    return tr_quat_from_euler(angles.y, angles.x, angles.z);
}

static TrTransform random_transform(void) {
    TrTransform transform = {.position = random_vec3(2)};
    transform.rotation = from_euler(random_vec3(3));
    transform.scale = random_vec3(2);
    return transform;
}

TEST(space_is_right_handed_with_y_up_and_forward_along_minus_z) {
    assert_vec3(glms_vec3_cross(TR_FORWARD, TR_UP), TR_RIGHT);
    assert_vec3(tr_quat_rotate(tr_quat_from_euler(GLM_PI_2f, 0, 0), TR_FORWARD), tr_vec3(-1, 0, 0));
    assert_vec3(tr_quat_rotate(tr_quat_from_euler(0, GLM_PI_2f, 0), TR_FORWARD), tr_vec3(0, 1, 0));
    assert_vec3(tr_quat_rotate(tr_quat_from_euler(0, 0, GLM_PI_2f), TR_RIGHT), tr_vec3(0, 1, 0));
}

TEST(euler_angles_are_yaw_then_pitch_then_roll_in_the_bodys_axes) {
    for (int i = 0; i < SAMPLES; i++) {
        vec3s angles = random_vec3(7);
        versors turned = glms_quat_mul(glms_quatv(angles.y, TR_UP), glms_quatv(angles.x, TR_RIGHT));
        assert_rotation(from_euler(angles), glms_quat_mul(turned, glms_quatv(angles.z, tr_vec3(0, 0, 1))));
    }
}

TEST(euler_angles_come_back_from_a_rotation) {
    for (int i = 0; i < SAMPLES; i++) {
        vec3s angles = glms_vec3_mul(random_vec3(1), tr_vec3(1.5f, 3.1f, 3.1f));
        assert_vec3(tr_quat_to_euler(from_euler(angles)), angles);
    }
}

TEST(euler_angles_keep_the_rotation_at_and_near_the_poles) {
    for (int i = 0; i < SAMPLES; i++) {
        vec3s angles = random_vec3(3);
        angles.x = copysignf(GLM_PI_2f - powf(10, (float)-(i % 10)), angles.x);
        assert_rotation(from_euler(tr_quat_to_euler(from_euler(angles))), from_euler(angles));
    }
}

TEST(normalising_zero_gives_zero_and_any_other_length_gives_one) {
    assert_vec3(tr_vec3_normalize(tr_vec3(0, 0, 0)), tr_vec3(0, 0, 0));
    assert_vec3(tr_vec3_normalize(tr_vec3(3, 0, -4)), tr_vec3(0.6f, 0, -0.8f));
    assert_vec3(tr_vec3_normalize(tr_vec3(0, FLT_TRUE_MIN, 0)), TR_UP);
    assert_vec3(tr_vec3_normalize(tr_vec3(FLT_MAX, 0, 0)), TR_RIGHT);
}

TEST(facing_points_forward_along_the_direction_and_stays_upright) {
    for (int i = 0; i < SAMPLES; i++) {
        vec3s direction = random_vec3(powf(10, (float)(i % 60 - 30)));
        versors facing = tr_quat_facing(direction);
        assert_vec3(tr_quat_rotate(facing, TR_FORWARD), tr_vec3_normalize(direction));
        assert_true(fabsf(tr_quat_rotate(facing, TR_RIGHT).y) < 1e-6f && tr_quat_rotate(facing, TR_UP).y >= 0);
    }
}

TEST(facing_zero_is_the_identity_and_straight_up_or_down_is_no_nan) {
    assert_rotation(tr_quat_facing(tr_vec3(0, 0, 0)), TR_QUAT_IDENTITY);
    assert_rotation(tr_quat_facing(tr_vec3(0, 2, 0)), tr_quat_from_euler(0, GLM_PI_2f, 0));
    assert_rotation(tr_quat_facing(tr_vec3(0, -2, 0)), tr_quat_from_euler(0, -GLM_PI_2f, 0));
}

TEST(slerp_takes_the_shorter_arc_at_a_steady_rate) {
    versors from = tr_quat_from_euler(3, 0, 0), to = tr_quat_from_euler(-2, 0, 0);
    for (int i = 0; i <= 8; i++) {
        float t = (float)i / 8;
        assert_rotation(tr_quat_slerp(from, to, t), tr_quat_from_euler(3 + t * (2 * GLM_PIf - 5), 0, 0));
    }
}

TEST(slerp_holds_between_near_equal_rotations_of_opposite_sign) {
    versors a = tr_quat_from_euler(1, 0.5f, 0), b = tr_quat_from_euler(1.0002f, 0.5f, 0);
    assert_rotation(tr_quat_slerp(a, (versors){{-b.x, -b.y, -b.z, -b.w}}, 0.5f), tr_quat_from_euler(1.0001f, 0.5f, 0));
    assert_rotation(tr_quat_slerp(a, a, 0.3f), a);
}

TEST(a_transform_applies_scale_then_rotation_then_translation) {
    TrTransform transform = {tr_vec3(10, 0, 0), tr_quat_from_euler(GLM_PI_2f, 0, 0), tr_vec3(2, 1, 1)};
    assert_vec3(tr_transform_point(transform, tr_vec3(1, 1, 0)), tr_vec3(10, 1, -2));
    assert_vec3(tr_transform_point(TR_TRANSFORM_IDENTITY, tr_vec3(1, 2, 3)), tr_vec3(1, 2, 3));
}

TEST(a_transforms_matrix_does_what_it_does) {
    for (int i = 0; i < SAMPLES; i++) {
        TrTransform transform = random_transform();
        vec3s point = random_vec3(2);
        assert_vec3(glms_mat4_mulv3(tr_transform_matrix(transform), point, 1), tr_transform_point(transform, point));
    }
}

TEST(composing_moves_the_position_and_multiplies_rotation_and_scale) {
    for (int i = 0; i < SAMPLES; i++) {
        TrTransform parent = random_transform(), child = random_transform();
        // A mirror would turn the child too.
        parent.scale = tr_vec3(fabsf(parent.scale.x), fabsf(parent.scale.y), fabsf(parent.scale.z));
        TrTransform both = tr_transform_compose(parent, child);
        assert_vec3(both.position, glms_mat4_mulv3(tr_transform_matrix(parent), child.position, 1));
        assert_rotation(both.rotation, glms_quat_mul(parent.rotation, child.rotation));
        assert_vec3(both.scale, glms_vec3_mul(parent.scale, child.scale));
    }
}
