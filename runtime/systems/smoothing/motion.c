// A game may move an actor far by a plain assignment, so a jump is known by being out of line with the frame before.
// Taking a move for a jump costs one frame of smoothness, and the opposite shows a thing where it never was.
#include "systems/smoothing/motion.h"

#include <math.h>
#include <string.h>

// What can be reached from rest: so much in a second, and never more than so much in one frame.
static const float UNITS_A_SECOND = 30, MOST_UNITS = 1;
static const float VIEWS_A_SECOND = 3, MOST_VIEWS = 0.15F;
static const float RADIANS_A_SECOND = 15, MOST_RADIANS = 0.8F;

// How much a stride may differ from the steady one, of which a bounce takes 2, and from one that was a jump.
static const float STEADY_CHANGE = 2, REPEATED_CHANGE = 0.25F;

static bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

bool tr_same_pose(const TrTransform *a, const TrTransform *b) {
    return same_bits(a, b, sizeof *a);
}

TrSlack tr_slack_of(float dt, float view_height) {
    float reach = fmaxf(fminf(UNITS_A_SECOND * dt, MOST_UNITS), view_height * fminf(VIEWS_A_SECOND * dt, MOST_VIEWS));
    return (TrSlack){reach, fminf(RADIANS_A_SECOND * dt, MOST_RADIANS)};
}

static bool move_follows(vec3s move, vec3s earlier, float change, float slack) {
    return glms_vec3_distance(move, earlier) <= slack + change * glms_vec3_norm(earlier);
}

static bool turn_follows(float turn, float earlier, float change, float slack) {
    return fabsf(turn - earlier) <= slack + change * earlier;
}

static float angle_between(versors a, versors b) {
    float cosine = fabsf(glms_quat_dot(a, b));
    return cosine >= 1 ? 0 : 2 * acosf(cosine);
}

void tr_motion_cut(TrMotion *motion, const TrTransform *pose) {
    motion->from = motion->to = *pose;
    motion->jumped = true;
}

void tr_motion_advance(TrMotion *motion, const TrTransform *pose, TrSlack slack) {
    TrStride last = motion->last, steady = motion->steady;
    TrStride stride = {glms_vec3_sub(pose->position, motion->to.position),
                       angle_between(motion->to.rotation, pose->rotation)};
    motion->last = stride;
    motion->from = motion->to;
    motion->to = *pose;
    motion->jumped = false;
    if (!move_follows(stride.move, steady.move, STEADY_CHANGE, slack.distance) &&
        !move_follows(stride.move, last.move, REPEATED_CHANGE, slack.distance)) {
        tr_motion_cut(motion, pose);
        return;
    }
    motion->steady.move = stride.move;
    if (turn_follows(stride.turn, steady.turn, STEADY_CHANGE, slack.turn) ||
        turn_follows(stride.turn, last.turn, REPEATED_CHANGE, slack.turn)) {
        motion->steady.turn = stride.turn;
    } else {
        motion->from.rotation = pose->rotation;
    }
    // A sprite that is flipped does not pass through flat.
    for (int axis = 0; axis < 3; axis++) {
        if (!(motion->from.scale.raw[axis] * pose->scale.raw[axis] >= 0)) {
            motion->from.scale = pose->scale;
        }
    }
}

TrTransform tr_motion_at(const TrMotion *motion, float fraction) {
    const TrTransform *from = &motion->from, *to = &motion->to;
    bool turns = !same_bits(&from->rotation, &to->rotation, sizeof to->rotation);
    return (TrTransform){glms_vec3_lerp(from->position, to->position, fraction),
                         turns ? tr_quat_slerp(from->rotation, to->rotation, fraction) : to->rotation,
                         glms_vec3_lerp(from->scale, to->scale, fraction)};
}
