// The zoo trusts nothing that a file can change, so that any fault is the runtime's.
#include "zoo.gen.h"

void ledger_initialize_impl(Ledger *self) {
    tr_engine_load_instance(self->engine);
    tr_engine_keep_history(self->engine, 4);
    self->visits++;
}

void zoo_mode_begin_play_impl(ZooMode *self) {
    tr_game_mode_add_player(self, .name = "Keeper");
    tr_game_mode_add_bot(self, Instinct, .name = "Instinct");
}

void zoo_mode_pawn_died_impl(ZooMode *self, TrController *controller, TrPawn *pawn) {
    (void)pawn;
    tr_game_mode_restart(self, controller);
}

void animal_begin_play_impl(Animal *self) {
    Meal meal = {.name = tr_string_view("fish")};
    self->hunger = animal_eat_every(self, 0.03, meal, "crunch", tr_world_find(self->world, Catalogue));
    self->voice = tr_cue_loop(self->world, CUE_ROAR, .position = self->transform.position);
    tr_actor_attach(self, tr_component_create(self, TrCameraComponent));
    tr_camera_follow(tr_world_camera(self->world), self);
}

void animal_eat_impl(Animal *self, Meal meal, const char *words, TrActor *beside) {
    Ledger *ledger = tr_cast(Ledger, tr_world_instance(self->world));
    tr_list_clear(&ledger->meals);
    tr_list_push(&ledger->meals, meal);
    ledger->favourite = tr_ref(Animal, self);
    if (beside) {
        tr_emit(self->world, Fed, .meal = words);
    }
}

void animal_on_fed(Animal *self, const Fed *event) {
    self->legs.velocity.x = event->meal[0] ? tr_world_random_range(self->world, -1, 1) : 0;
}

void keeper_tick_impl(Keeper *self, float dt) {
    (void)dt;
    Animal *animal = tr_cast(Animal, self->pawn);
    if (animal) {
        animal->legs.velocity.z = tr_input_value(self->input, ACTION_LURE);
    }
    if (animal && tr_input_pressed(self->input, ACTION_FEED)) {
        tr_actor_destroy(animal);
    }
    if (tr_input_pressed(self->input, ACTION_STORE)) {
        tr_engine_request_save(self->engine, "user://zoo.save");
    }
    if (tr_input_pressed(self->input, ACTION_FETCH)) {
        tr_engine_request_load(self->engine, "user://zoo.save");
    }
    if (tr_input_pressed(self->input, ACTION_REWIND)) {
        tr_engine_request_rewind(self->engine, 2);
    }
    if (tr_input_pressed(self->input, ACTION_LEAVE)) {
        level_vet_open(self->world, .day = 2, .motto = "Get well");
    }
}
