// EnTT. With ORDERED it ticks in spawn order, as Troupe does, through one indirect call for each actor. Without, it
// runs an owning group, which is its fastest loop and keeps no order.
#include "peer_data.hpp"

#include <entt/entity/registry.hpp>
#include <vector>

namespace {

struct Counter {
    int32_t count = 0;
    float elapsed = 0;
};

struct Health {
    int32_t value = 0;
    int32_t maximum = 100;
};

template <int Kind> struct Class {};
struct Red {};
struct Blue {};
struct Marked {};

struct Ticker {
    entt::entity entity;
    void (*tick)(Stage &, entt::entity, float dt);
};

void step(Transform &transform, const Velocity &velocity, Counter &counter, float dt) {
    move(transform, velocity, dt);
    counter.count++;
    counter.elapsed += dt;
}

} // namespace

// Holding the storages spares the registry's search for one at each use.
struct Stage {
    entt::registry registry;
    entt::storage_for_t<Transform> &transforms = registry.storage<Transform>();
    entt::storage_for_t<Velocity> &velocities = registry.storage<Velocity>();
    entt::storage_for_t<Counter> &counters = registry.storage<Counter>();
    entt::storage_for_t<Health> &healths = registry.storage<Health>();
    entt::storage_for_t<Red> &reds = registry.storage<Red>();
    entt::storage_for_t<Blue> &blues = registry.storage<Blue>();
    std::vector<Ticker> tickers;
    bool has_dead = false;
};

namespace {

template <int Kind> void tick(Stage &stage, entt::entity entity, float dt) {
    STAGE_DISTINCT(Kind);
    step(stage.transforms.get(entity), stage.velocities.get(entity), stage.counters.get(entity), dt);
}

template <int Kind> void join_class(Stage &stage, entt::entity entity) {
    stage.registry.emplace<Class<Kind>>(entity);
    if constexpr (ORDERED) {
        stage.tickers.push_back({entity, tick<Kind>});
    }
}

constexpr auto joiners = for_each_kind([](auto kind) { return &join_class<kind()>; });

template <typename Tag> uint32_t sum_health(Stage &stage) {
    uint32_t sum = 0;
    stage.registry.view<const Tag, const Health>().each([&](const Health &health) { sum += health.value; });
    return sum;
}

} // namespace

Stage *stage_create() {
    return new Stage;
}

Handle stage_spawn(Stage *stage, const Birth *birth) {
    entt::entity entity = stage->registry.create();
    stage->transforms.emplace(entity);
    stage->healths.emplace(entity, birth->health);
    if (birth->red) {
        stage->reds.emplace(entity);
    } else {
        stage->blues.emplace(entity);
    }
    if (birth->marked) {
        stage->registry.emplace<Marked>(entity);
    }
    if (birth->kind == KIND_PROP) {
        stage->registry.emplace<Class<KIND_PROP>>(entity);
    } else {
        stage->velocities.emplace(entity, velocity_of(*birth));
        stage->counters.emplace(entity);
        joiners[birth->kind](*stage, entity);
    }
    return {.number = entt::to_integral(entity)};
}

void stage_destroy(Stage *stage, Handle actor) {
    stage->registry.destroy(entt::entity{actor.number});
    stage->has_dead = true;
}

void stage_frame(Stage *stage) {
    if constexpr (ORDERED) {
        if (std::exchange(stage->has_dead, false)) {
            std::erase_if(stage->tickers, [&](Ticker ticker) { return !stage->counters.contains(ticker.entity); });
        }
        for (Ticker ticker : stage->tickers) {
            ticker.tick(*stage, ticker.entity, STAGE_STEP);
        }
    } else {
        stage->registry.group<Transform, Velocity, Counter>().each(
            [](Transform &transform, Velocity &velocity, Counter &counter) {
                step(transform, velocity, counter, STAGE_STEP);
            });
    }
}

// An ECS has no base classes, so it is asked for the exact type.
uint32_t stage_sum_stats(Stage *stage, const Handle *actors, int count) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        const Health *health = stage->registry.try_get<Health>(entt::entity{actors[i].number});
        sum += health ? health->value : 0;
    }
    return sum;
}

uint32_t stage_sum_marked(Stage *stage) {
    return sum_health<Marked>(*stage);
}

uint32_t stage_sum_bosses(Stage *stage) {
    return sum_health<Class<KIND_BOSS>>(*stage);
}

uint32_t stage_checksum(Stage *stage) {
    uint32_t sum = 0;
    for (auto [entity, transform, health] : stage->registry.view<Transform, Health>().each()) {
        Counter counter = stage->counters.contains(entity) ? stage->counters.get(entity) : Counter{};
        sum += stage_digest(transform.position, counter.count, counter.elapsed, health.value);
    }
    return sum;
}
