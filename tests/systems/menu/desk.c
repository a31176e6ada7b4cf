#include "desk.h"

TrEngine *engine;

static const char *tag_name(TrTag tag) {
    return tr_game_tag_name(&desk_game, tag);
}

#define HEAR(self, ...) ((self)->events++, tr_string_format(&(self)->heard, __VA_ARGS__))

void profile_on_button_pressed(Profile *self, const TrButtonPressedEvent *event) {
    HEAR(self, "pressed %s %d", tag_name(event->tag), event->number);
    if (event->number < 0) {
        tr_list_clear(&event->menu->items);
    }
}

void profile_on_toggle_changed(Profile *self, const TrToggleChangedEvent *event) {
    HEAR(self, "%s %s", tag_name(event->tag), event->on ? "on" : "off");
}

void profile_on_slider_changed(Profile *self, const TrSliderChangedEvent *event) {
    HEAR(self, "%s %g", tag_name(event->tag), event->value);
}

void profile_on_choice_changed(Profile *self, const TrChoiceChangedEvent *event) {
    HEAR(self, "%s #%d", tag_name(event->tag), event->selected);
}

void profile_on_text_changed(Profile *self, const TrTextChangedEvent *event) {
    HEAR(self, "typed %s", event->text);
}

void profile_on_text_submitted(Profile *self, const TrTextSubmittedEvent *event) {
    HEAR(self, "submitted %s", event->text);
}

void profile_on_binding_changed(Profile *self, const TrBindingChangedEvent *event) {
    HEAR(self, "bound %s", tr_game_action_name(&desk_game, event->action));
}

void slots_begin_play_impl(Slots *self) {
    for (int i = 1; i <= 20; i++) {
        TrMenuItem *slot = tr_menu_item_add(tr_menu_item(self, TAG_SLOT), TR_MENU_BUTTON, "", .number = i);
        tr_string_format(&slot->text, "Slot %d", i);
    }
}

void hero_tick_impl(Hero *self, float dt) {
    Profile *own = tr_cast(Profile, tr_world_instance(self->world));
    for (TrAction action = ACTION_FIRE; action <= ACTION_REST; action++) {
        own->presses += tr_input_pressed(self->input, action);
    }
}

void siege_begin_play_impl(Siege *self) {
    tr_game_mode_add_player(self);
}

static int open_level(TrLevel level) {
    engine = tr_engine_create(&desk_game, .level = level);
    assert_true(tr_engine_initialize(engine));
    run(1);
    return 0;
}

int open_title(void **state) {
    return open_level(LEVEL_TITLE);
}

int open_options(void **state) {
    open_level(LEVEL_TITLE);
    tr_world_open_menu(world(), Options);
    run(1);
    return 0;
}

int open_yard(void **state) {
    return open_level(LEVEL_YARD);
}

int close_desk(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

TrWorld *world(void) {
    return tr_engine_world(engine);
}

Profile *profile(void) {
    return tr_cast(Profile, tr_engine_instance(engine));
}

TrMenu *top(void) {
    return tr_world_top_menu(world());
}

const char *focused(void) {
    const TrMenuItem *item = tr_menu_focused(top());
    return item ? tr_str(item->text) : "nothing";
}

const char *heard(void) {
    return tr_str(profile()->heard);
}

void run(int frames) {
    if (!tr_engine_advance(engine, (uint64_t)frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

void strike(TrKey key) {
    tr_engine_inject_key(engine, key, true);
    run(2);
    tr_engine_inject_key(engine, key, false);
    run(1);
}

void push(TrGamepadControl button) {
    tr_engine_inject_gamepad(engine, 2, &(TrGamepadState){.buttons = 1U << button});
    run(2);
    tr_engine_inject_gamepad(engine, 2, &(TrGamepadState){0});
    run(1);
}

void type(const char *text) {
    tr_engine_inject_text(engine, text);
    run(1);
}

void click(vec2s point) {
    tr_engine_inject_pointer(engine, point);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    run(2);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, false);
    run(1);
}

void tap(vec2s point) {
    tr_engine_inject_touch(engine, 0, point, true);
    tr_engine_inject_touch(engine, 0, point, false);
    run(1);
}

vec2s across(void *menu, const TrMenuItem *item, float share) {
    TrRect area = tr_menu_bounds(menu, item);
    assert_true(area.width > 0);
    return tr_vec2(area.x + area.width * share, area.y + area.height / 2);
}

vec2s on(TrTag tag, float share) {
    return across(top(), tr_menu_item(top(), tag), share);
}

void focus(TrTag tag) {
    tr_menu_focus(top(), tr_menu_item(top(), tag));
}
