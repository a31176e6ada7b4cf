#include "controls.h"
#include "yard.gen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#if IS_EDITED
#define ACTION_JUMP ACTION_HOP
#endif

enum { BUILD = 1 + IS_EDITED };

const TrGame *const tr_live_game = &yard_game;

static int descend(volatile int depth) {
    volatile char room[512] = {1};
    return depth < 0 ? 0 : descend(depth + 1) + room[0];
}

static void misbehave(TrWorld *world, const char *method) {
    int *volatile nowhere = NULL;
    volatile int zero = 0;
    if (!controls.fault || controls.faulty_build != BUILD || strcmp(controls.faulty_method, method) != 0) {
        return;
    }
    switch (controls.fault) {
    case NULL_POINTER:
        *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
        break;
    case DIVISION:
        zero = controls.faulty_build / zero; // NOLINT(clang-analyzer-core.DivideZero)
        abort();                             // some processors let it pass
    case ABORT:
        abort();
    case RECURSION:
        descend(0);
        break;
    case ENDLESS_LOOP:
        while (!zero) {
            free(malloc(5000));
        }
        break;
    case ENDLESS_WAIT:
        while (!zero) {
            pause();
        }
        break;
    default:
        tr_fail(world, "the hero has tripped");
    }
}

static void show_build(TrString *value, const TrObject *owner, TrEngine *engine) {
    tr_string_format(value, "%s %d", tr_class_name(tr_class_of(owner)), BUILD);
}

static void hear_jump(const Jumped *event, void *keeper) {
    ((Keeper *)keeper)->heard += BUILD;
}

static void draw_more(const TrDrawContext *context, void *count) {
    controls.hook_calls = ++*(int *)count;
    misbehave((TrWorld *)context->world, "hook");
}

void easel_draw_impl(Easel *self, TrCanvas *canvas) {
    misbehave(self->world, "Easel.draw");
}

void keeper_initialize_impl(Keeper *self) {
    static int count;
    self->starts++;
    self->lore = 6;
    tr_engine_set_draw_hook(self->engine, draw_more, &count);
    tr_game_instance_add_diagnostic(self, "build", show_build);
    tr_engine_subscribe(self->engine, Jumped, hear_jump, self);
    tr_engine_share_keyboard(self->engine, true);
    tr_engine_set_volume(self->engine, 0.25F);
    tr_engine_keep_history(self->engine, 30);
}

void rules_begin_play_impl(Rules *self) {
    tr_game_mode_add_player(self, .controller_class = tr_class(Hand), .no_pawn = true);
}

void hand_tick_impl(Hand *self, float dt) {
    if (!tr_input_pressed(self->input, ACTION_JUMP)) {
        return;
    }
    TR_EACH(Hero, hero, tr_world_of_type(self->world, Hero)) {
        hero->height += hero->leap;
    }
    tr_emit(self->world, Jumped);
    if (controls.saves_at_a_jump) {
        tr_engine_request_save(self->engine, "user://jump.save");
    }
}

void hero_begin_play_impl(Hero *self) {
    self->begun++;
    self->cache = self->leap;
    tr_world_add_diagnostic(self->world, "hero", show_build, self);
    misbehave(self->world, "Hero.begin_play");
}

void hero_tick_impl(Hero *self, float dt) {
    self->build = BUILD;
    self->transform.position.z += 1;
    misbehave(self->world, "Hero.tick");
}

void hero_restored_impl(Hero *self) {
    self->cache = self->leap;
    controls.restores++;
    misbehave(self->world, "Hero.restored");
}

void hero_release_transients_impl(Hero *self) {
    controls.releases++;
    misbehave(self->world, "Hero.release_transients");
}

void sprout_begin_play_impl(Sprout *self) {
    self->begun++;
    misbehave(self->world, "Sprout.begin_play");
}

static int rank; // as a game should not: a new build has forgotten it

void lair_construct_impl(Lair *self) {
    self->gloom = 10 * self->options.depth;
}

void lair_begin_play_impl(Lair *self) {
    rank = 3;
}

void lair_tick_impl(Lair *self, float dt) {
    if (tr_engine_frame(self->engine) == 3) {
        tr_world_spawn(self->world, Troll, .tags = tr_tags(TAG_HEAVY));
    }
}

void club_construct_impl(Club *self) {
    self->harm = 2 * self->heft;
}

static void spoil(const char *path) {
    FILE *file = fopen(path, "w");
    if (file) {
        (void)fclose(file);
    }
    (void)remove(path);
}

void troll_construct_impl(Troll *self) {
    static int count;
    TrWorld *world = tr_engine_world(self->engine);
    controls.constructs++;
    self->health = self->max_health;
    self->body.geometry.box.size.x = self->girth;
    tr_string_format(&self->title, "Troll the %d", BUILD);
    for (int i = 0; i < BUILD; i++) {
        tr_list_push(&self->hoard, (Stats){.luck = self->max_health});
    }
    if (IS_EDITED) {
        tr_actor_add_tag(self, TAG_RED);
    }
    self->coin = 10 * BUILD + rand() % 2; // NOLINT(cert-msc30-c,cert-msc50-cpp)
    self->roll = IS_EDITED ? tr_world_random_int(world, 1, 1000) : 5;
    self->number = ++count;
    self->rank = rank;
    self->omen = IS_EDITED ? 9 : (count - 1) % 2;
    self->lore = tr_cast(Keeper, tr_engine_instance(self->engine))->lore;
    self->wary = tr_engine_save_exists(self->engine, "user://jump.save");
    for (clock_t start = clock(); controls.trolls_are_slow && clock() - start < CLOCKS_PER_SEC / 50;) {
    }
    if (controls.diary) {
        spoil(controls.diary);
    }
    self->kin = tr_ref(Troll, self);
    self->runes = controls.trolls_have_runes && IS_EDITED ? tr_engine_load_font(self->engine, "type.ttf") : 0;
    Club *club = tr_component_create(self, Club);
    club->reach = BUILD;
    tr_actor_attach(self, club);
    misbehave(world, "Troll.construct");
}
