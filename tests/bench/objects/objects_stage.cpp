// C++ objects with the fields that Troupe gives a game. Tags are bits, and a component that does not tick is not
// visited.
#include "peer_data.hpp"

#include <memory>
#include <vector>

namespace {

struct Actor;

enum Tag { RED, BLUE, FIRST_KIND };

struct Component {
    Actor *actor = nullptr;
    bool enabled = true;
    Transform offset;

    virtual ~Component() = default;
    virtual void tick(float) {
    }
};

struct Counter final : Component {
    int32_t count = 0;
    float elapsed = 0;

    void tick(float dt) override {
        count++;
        elapsed += dt;
    }
};

struct Stat : Component {
    int32_t value = 0;
};

struct Health final : Stat {
    int32_t maximum = 100;
};

struct Actor {
    Stage *world = nullptr;
    uint64_t id = 0;
    Transform transform;
    bool alive = true, tick_enabled = true, tick_when_paused = false;
    uint32_t ticking_count = 0;
    std::vector<std::unique_ptr<Component>> components; // those that tick come first
    uint64_t tags = 0;
    Health *health = nullptr;

    virtual ~Actor() = default;
    virtual void tick(float) {
    }

    template <typename T> T *add() {
        components.push_back(std::make_unique<T>());
        components.back()->actor = this;
        return static_cast<T *>(components.back().get());
    }

    template <typename T> T *find() const {
        for (const auto &component : components) {
            if (T *found = dynamic_cast<T *>(component.get())) {
                return found;
            }
        }
        return nullptr;
    }
};

template <int Kind> struct Mover final : Actor {
    Velocity velocity;

    explicit Mover(const Birth &birth) : velocity(velocity_of(birth)) {
        components.reserve(2);
        add<Counter>();
        ticking_count = 1;
        health = add<Health>();
        tags = uint64_t{1} << (FIRST_KIND + Kind);
    }

    void tick(float dt) override {
        STAGE_DISTINCT(Kind);
        move(transform, velocity, dt);
    }
};

template <int Kind> std::unique_ptr<Actor> make_mover(const Birth &birth) {
    return std::make_unique<Mover<Kind>>(birth);
}

constexpr auto factories = for_each_kind([](auto kind) { return &make_mover<kind()>; });

} // namespace

struct Stage {
    std::vector<std::unique_ptr<Actor>> actors;
    uint64_t last_id = 0;
    bool has_dead = false;
};

Stage *stage_create() {
    return new Stage;
}

Handle stage_spawn(Stage *stage, const Birth *birth) {
    Actor &actor = *stage->actors.emplace_back(factories[birth->kind](*birth));
    actor.world = stage;
    actor.id = ++stage->last_id;
    actor.health->value = birth->health;
    actor.tags |= uint64_t{1} << (birth->red ? RED : BLUE);
    return {&actor};
}

void stage_destroy(Stage *stage, Handle actor) {
    static_cast<Actor *>(actor.pointer)->alive = false;
    stage->has_dead = true;
}

void stage_frame(Stage *stage) {
    for (size_t i = 0, count = stage->actors.size(); i < count; i++) {
        Actor &actor = *stage->actors[i];
        if (!actor.alive || !actor.tick_enabled) {
            continue;
        }
        actor.tick(STAGE_STEP);
        for (uint32_t k = 0; k < actor.ticking_count; k++) {
            if (Component &component = *actor.components[k]; component.enabled) {
                component.tick(STAGE_STEP);
            }
        }
    }
    if (std::exchange(stage->has_dead, false)) {
        std::erase_if(stage->actors, [](const auto &actor) { return !actor->alive; });
    }
}

uint32_t stage_sum_stats(Stage *, const Handle *actors, int count) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        const Stat *stat = static_cast<Actor *>(actors[i].pointer)->find<Stat>();
        sum += stat ? stat->value : 0;
    }
    return sum;
}

uint32_t stage_checksum(Stage *stage) {
    uint32_t sum = 0;
    for (const auto &actor : stage->actors) {
        const Counter *counter = actor->find<Counter>();
        sum += stage_digest(actor->transform.position, counter ? counter->count : 0, counter ? counter->elapsed : 0,
                            actor->health->value);
    }
    return sum;
}
