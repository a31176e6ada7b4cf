// EnTT. With ORDERED it ticks in spawn order, as Troupe does, through one indirect call for each actor: its storage is
// stable, and the ordered list keeps pointers into it. Without, it runs an owning group, which keeps no order.
#include "peer_data.hpp"

#include <entt/entity/registry.hpp>
#include <vector>

namespace {

struct Counter {
    int32_t count = 0;
    float elapsed = 0;
};

template <typename Data> struct Ticked : Data { static constexpr bool in_place_delete = ORDERED; };

struct Health {
    int32_t value = 0;
    int32_t maximum = 100;
};

struct Tag {};

struct Ticker {
    void (*tick)(const Ticker &, float dt);
    Transform *transform;
    const Velocity *velocity;
    Counter *counter;
    entt::entity entity;
};

void step(Transform &transform, const Velocity &velocity, Counter &counter, float dt) {
    move(transform, velocity, dt);
    counter.count++;
    counter.elapsed += dt;
}

template <int Kind> void tick(const Ticker &ticker, float dt) {
    STAGE_DISTINCT(Kind);
    step(*ticker.transform, *ticker.velocity, *ticker.counter, dt);
}

constexpr auto ticks = for_each_kind([](auto kind) { return &tick<kind()>; });

enum TagName : entt::id_type { RED, BLUE, FIRST_KIND };

} // namespace

// Holding the storages spares the registry's search for one at each use.
struct Stage {
    entt::registry registry;
    entt::storage_for_t<Ticked<Transform>> &transforms = registry.storage<Ticked<Transform>>();
    entt::storage_for_t<Ticked<Velocity>> &velocities = registry.storage<Ticked<Velocity>>();
    entt::storage_for_t<Ticked<Counter>> &counters = registry.storage<Ticked<Counter>>();
    entt::storage_for_t<Health> &healths = registry.storage<Health>();
    std::array<entt::storage_for_t<Tag> *, FIRST_KIND + size_t{KIND_COUNT}> tags{};
    std::vector<Ticker> tickers;
    bool has_dead = false;

    // Made when first used, since each destroy visits every storage.
    entt::storage_for_t<Tag> &tag(entt::id_type name) {
        if (!tags[name]) {
            tags[name] = &registry.storage<Tag>(name);
        }
        return *tags[name];
    }
};

Stage *stage_create() {
    return new Stage;
}

Handle stage_spawn(Stage *stage, const Birth *birth) {
    entt::entity entity = stage->registry.create();
    Transform &transform = stage->transforms.emplace(entity);
    Velocity &velocity = stage->velocities.emplace(entity, velocity_of(*birth));
    Counter &counter = stage->counters.emplace(entity);
    stage->healths.emplace(entity, birth->health);
    stage->tag(birth->red ? RED : BLUE).emplace(entity);
    stage->tag(FIRST_KIND + birth->kind).emplace(entity);
    if constexpr (ORDERED) {
        stage->tickers.push_back({ticks[birth->kind], &transform, &velocity, &counter, entity});
    }
    return {.number = entt::to_integral(entity)};
}

void stage_destroy(Stage *stage, Handle actor) {
    stage->registry.destroy(entt::entity{actor.number});
    stage->has_dead = true;
}

void stage_frame(Stage *stage) {
#if ORDERED
    if (std::exchange(stage->has_dead, false)) {
        std::erase_if(stage->tickers, [&](const Ticker &ticker) { return !stage->counters.contains(ticker.entity); });
    }
    for (const Ticker &ticker : stage->tickers) {
        ticker.tick(ticker, STAGE_STEP);
    }
#else
    stage->registry.group<Ticked<Transform>, Ticked<Velocity>, Ticked<Counter>>().each(
        [](Transform &transform, Velocity &velocity, Counter &counter) {
            step(transform, velocity, counter, STAGE_STEP);
        });
#endif
}

// An ECS has no base classes, so it is asked for the exact type.
uint32_t stage_sum_stats(Stage *stage, const Handle *actors, int count) {
    const auto &healths = stage->healths;
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        const entt::entity entity{actors[i].number};
        sum += healths.contains(entity) ? healths.get(entity).value : 0;
    }
    return sum;
}

uint32_t stage_checksum(Stage *stage) {
    uint32_t sum = 0;
    for (auto [entity, health] : stage->healths.each()) {
        const Counter &counter = stage->counters.get(entity);
        sum += stage_digest(stage->transforms.get(entity).position, counter.count, counter.elapsed, health.value);
    }
    return sum;
}
