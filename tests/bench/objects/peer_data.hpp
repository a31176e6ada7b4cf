// What the peers in C++ share.
#pragma once

#include "stage.h"

#include <array>
#include <utility>

struct Transform {
    float position[3] = {0, 0, 0};
    float rotation[4] = {0, 0, 0, 1};
    float scale[3] = {1, 1, 1};
};

struct Velocity {
    float axes[3] = {0, 0, 0};
};

inline Velocity velocity_of(const Birth &birth) {
    return {{birth.velocity[0], birth.velocity[1], birth.velocity[2]}};
}

inline void move(Transform &transform, const Velocity &velocity, float dt) {
    for (int axis = 0; axis < 3; axis++) {
        transform.position[axis] += velocity.axes[axis] * dt;
    }
}

// An array of `entry(kind)` for each kind, with the kind as a constant.
template <typename Entry> constexpr auto for_each_kind(Entry entry) {
    return [&]<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        return std::array{entry(std::integral_constant<int, Kinds>{})...};
    }
    (std::make_integer_sequence<int, KIND_COUNT>{});
}
