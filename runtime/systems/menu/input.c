// A frame's input: which menu gets it, in what order, and what is left for the game.
#include "systems/input/raw.h"
#include "systems/menu/menus.h"
#include "systems/menu/seats.h"
#include "systems/menu/turn.h"
#include "world/fixed.h"

static uint32_t bit(TrMenuKey key) {
    return 1U << key;
}

static void check_item(TrMenu *menu, const TrMenuItem *item) {
    TrString why = {0};
    tr_menu_tie(menu->engine, item, &why);
    if (item->kind == TR_MENU_BINDING &&
        (item->action < 1 || (uint32_t)item->action > menu->engine->game->action_count)) {
        tr_string_set(&why, "a binding needs an action");
    }
    if (tr_string_length(why)) {
        tr_fail(menu, "the item \"%s\": %s", tr_str(item->text), tr_str(why));
    }
    tr_string_free(&why);
}

static void review_items(TrMenu *menu, TrList_TrMenuItem *items) {
    for (size_t i = 0; i < items->count; i++) {
        TrMenuItem *item = &items->items[i];
        check_item(menu, item);
        item->tr_file_missing = item->does == TR_DOES_LOAD &&
                                !tr_menus_of(menu->engine)->services.save_exists(menu->engine, tr_menu_file_of(item));
        review_items(menu, &item->items);
    }
}

void tr_menu_component_on_save_finished(TrMenuComponent *self, const TrSaveFinishedEvent *event) {
    (void)event;
    TrMenu *menu = tr_cast(TrMenu, self->actor);
    if (menu) {
        tr_actor_thaw(tr_as(TrActor, menu));
        review_items(menu, &menu->items);
    }
}

// A pointer that merely lies where a menu appears does not move its focus.
static void wake(TrMenu *menu, const TrMenuControls *controls) {
    if (!menu->tr_grip.awake) {
        tr_actor_thaw(tr_as(TrActor, menu));
        menu->tr_grip.awake = true;
        menu->tr_grip.pointer = controls->pointer;
        review_items(menu, &menu->items);
    }
}

static void put_to_sleep(TrMenu *menu) {
    TrMenuGrip *grip = &menu->tr_grip;
    if (grip->awake) {
        tr_actor_thaw(tr_as(TrActor, menu));
        *grip = (TrMenuGrip){.focus = menu->modal ? grip->focus : 0, .scroller = -1};
        tr_menu_keep_settings(menu);
    }
}

static bool is_busy(const TrMenu *menu) {
    return menu->tr_grip.editing || menu->tr_grip.listening > 0;
}

// Game code may have closed it, covered it or asked for a level since the frame began.
static bool still_has_input(TrMenu *menu) {
    TrWorld *world = &menu->engine->world;
    return tr_menu_is_open(menu) && !menu->engine->call.failed && !world->request.level &&
           tr_world_top_menu(world) == (menu->modal ? menu : NULL);
}

static void listen_for_control(TrMenuTurn *turn, const TrMenuControls *controls, float dt) {
    const TrMenuItem *row = tr_turn_focus(turn)->item;
    bool refused = controls->keys.struck & bit(TR_MENU_KEY_CANCEL) || (controls->pressed && controls->finger);
    turn->grip->pointer = controls->pointer;
    turn->grip->listening = fmaxf(turn->grip->listening - dt, 0);
    if (!refused && tr_menu_rebind(turn->menu->engine, row)) {
        turn->changed = row;
        turn->cue = turn->layout->theme->press_cue;
    }
    if (turn->changed || refused || controls->pressed || controls->gamepads.struck & bit(TR_MENU_KEY_CANCEL)) {
        tr_menu_let_go(turn->grip);
    }
}

// Space is a letter in a text field. WASD are so throughout its menu, or they would lead in and not out.
static uint32_t free_letters(const TrMenuTurn *turn) {
    if (tr_menu_box_is(tr_turn_focus(turn), TR_MENU_TEXT_FIELD)) {
        return 0;
    }
    for (size_t i = 0; i < turn->layout->boxes.count; i++) {
        if (tr_menu_box_is(&turn->layout->boxes.items[i], TR_MENU_TEXT_FIELD) && turn->layout->boxes.items[i].shown) {
            return bit(TR_MENU_KEY_ACCEPT);
        }
    }
    return UINT32_MAX;
}

static void type_text(TrMenuTurn *turn, const char *text) {
    turn->grip->keyboard = false;
    tr_turn_type(turn, text);
    tr_menu_end_turn(turn);
}

static void take_keys(TrMenu *menu, const TrMenuControls *controls, float dt) {
    TrMenuTurn turn = tr_menu_begin_turn(menu);
    uint32_t letters = free_letters(&turn);
    TrMenuKeys pads = controls->gamepads;
    TrMenuKeys all = {controls->keys.held | pads.held | (controls->letters.held & letters),
                      controls->keys.struck | pads.struck | (controls->letters.struck & letters)};
    uint32_t struck = tr_menu_with_repeat(turn.grip, all, dt);
    if (*controls->text && tr_menu_box_is(tr_turn_focus(&turn), TR_MENU_TEXT_FIELD)) {
        type_text(&turn, controls->text);
    }
    for (int key = TR_MENU_KEY_UP; key < TR_MENU_KEYS; key++) {
        if (struck & bit(key) && still_has_input(menu) && !(menu->tr_grip.listening > 0)) {
            turn = tr_menu_begin_turn(menu);
            tr_turn_strike(&turn, key, (pads.held | pads.struck) & bit(key));
            tr_menu_end_turn(&turn);
        }
    }
}

static void serve(TrMenu *menu, const TrMenuControls *controls, float dt) {
    wake(menu, controls);
    if (!tr_menu_takes_from_seat(menu, controls)) {
        return;
    }
    TrMenuTurn turn = tr_menu_begin_turn(menu);
    bool has_keys = (menu->modal || turn.grip->editing) && !(turn.grip->listening > 0);
    if (controls->edits_password && has_keys && tr_menu_item_is_password(tr_turn_focus(&turn)->item)) {
        type_text(&turn, "");
        if (!still_has_input(menu)) {
            return;
        }
        turn = tr_menu_begin_turn(menu);
    }
    if (turn.grip->listening > 0) {
        listen_for_control(&turn, controls, dt);
    } else {
        tr_turn_point(&turn, controls);
    }
    tr_menu_end_turn(&turn);
    if (has_keys && still_has_input(menu)) {
        take_keys(menu, controls, dt);
    }
    if (!menu->alive || !(menu->tr_grip.holding || menu->tr_grip.editing || menu->tr_grip.repeating)) {
        tr_menu_keep_settings(menu);
    }
}

// What opens the pause menu closes it too, unless the menu has a use of its own for that control.
static bool closes_pause_menu(TrMenu *menu, const TrMenuControls *controls) {
    uint32_t struck = controls->keys.struck | controls->gamepads.struck | controls->letters.struck;
    return menu->tr_dismissible && menu->tr_class == menu->world->mode->pause_menu && !is_busy(menu) &&
           !(struck & ~bit(TR_MENU_KEY_START)) && !*controls->text && !controls->edits_password && !controls->pressed &&
           tr_menu_pause_pressed(menu->engine);
}

static void serve_modal(TrMenu *menu, const TrMenuControls *controls, float dt) {
    if (closes_pause_menu(menu, controls)) {
        TrMenuTurn turn = tr_menu_begin_turn(menu);
        tr_turn_dismiss(&turn);
        tr_menu_end_turn(&turn);
    } else {
        serve(menu, controls, dt);
    }
}

// Bare labels let the pointer through.
static bool is_under(TrMenu *menu, vec2s pointer) {
    const TrMenuBox *whole = &tr_menu_lay_out(menu)->boxes.items[0];
    return (menu->panel || whole->holds_focusable) && tr_rect_contains(whole->area, pointer);
}

static bool has_grip(const TrMenu *menu) {
    int seat = menu->engine->peers.served;
    return seat == TR_NO_SEAT || seat == menu->tr_grip.seat;
}

// The one that the player is in the middle of using, or else the topmost under the pointer.
static TrMenu *menu_in_use(TrWorld *world, const TrMenuControls *controls) {
    TrMenu *found = NULL;
    // A drag that began in the game stays the game's.
    bool free_pointer = !tr_engine_cursor_captured(world->engine) && (controls->pressed || !controls->down);
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if (!tr_menu_is_open(menu) || !tr_menu_is_for(menu, world->engine->peers.served)) {
            continue;
        }
        if ((is_busy(menu) || menu->tr_grip.holding) && has_grip(menu)) {
            return menu;
        }
        if (free_pointer && (!found || menu->view.layer >= found->view.layer) && is_under(menu, controls->pointer)) {
            found = menu;
        }
    }
    return found;
}

static bool open_pause_menu(TrWorld *world) {
    if (!world->mode->pause_menu || !tr_menu_pause_pressed(world->engine)) {
        return false;
    }
    tr_menus_of(world->engine)->opening_for = world->engine->peers.served + 1;
    TrMenu *menu = tr_world_open_menu_class(world, world->mode->pause_menu);
    tr_menus_of(world->engine)->opening_for = 0;
    if (menu) {
        menu->pauses = true;
    }
    return true;
}

// What came of serving one seat, or all of a local game.
typedef struct Serving {
    const TrMenu *menu;
    bool takes_all;
} Serving;

static bool was_served(const TrMenu *menu, const Serving *servings) {
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        if (servings[seat].menu == menu) {
            return true;
        }
    }
    return false;
}

// Menus that are not modal stay awake, though only one of them has a pointer.
static void wake_and_rest(TrWorld *world, const Serving *servings) {
    TrMenuControls controls = tr_menu_read_controls(world->engine);
    const TrMenu *top = tr_world_top_menu(world);
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        bool covered = top && menu != top;
        if (world->engine->peers.sharing ? !tr_menu_is_within_reach(menu) : !tr_menu_is_open(menu) || covered) {
            put_to_sleep(menu);
            continue;
        }
        wake(menu, &controls);
        if (!menu->modal && !was_served(menu, servings) && menu->tr_grip.focus) {
            tr_actor_thaw(tr_as(TrActor, menu));
            menu->tr_grip.focus = 0;
        }
    }
}

static Serving serve_seat(TrWorld *world, float dt) {
    if (!tr_world_find(world, TrMenu)) {
        return (Serving){.takes_all = open_pause_menu(world)};
    }
    TrMenus *menus = tr_menus_of(world->engine);
    TrMenuControls controls = tr_menu_read_controls(world->engine);
    TrMenu *top = tr_world_top_menu(world);
    TrMenu *menu = top ? top : menu_in_use(world, &controls);
    // Typing in a toolbar takes all of the frame's input, as does opening the pause menu.
    bool takes_all = top || (menu && is_busy(menu) && has_grip(menu)) || open_pause_menu(world);
    menus->opening_for = menu && !tr_menu_is_for(menu, TR_NO_SEAT) ? menu->view.seat + 1 : 0;
    if (top && (!world->engine->peers.sharing || still_has_input(top))) {
        serve_modal(top, &controls, dt);
    } else if (!top && menu && still_has_input(menu)) {
        serve(menu, &controls, dt);
    }
    menus->opening_for = 0;
    return (Serving){menu, takes_all};
}

static void take_from_game(TrWorld *world, Serving serving) {
    if (serving.takes_all || tr_world_top_menu(world)) {
        tr_input_take_all(world->engine);
    } else if (serving.menu) {
        tr_input_take_pointer(world->engine);
    }
}

// Has the next connected seat served, or once all of a local game. False when there is no more.
static bool turn_to_next(TrPeers *peers, int *next) {
    while (peers->sharing && *next < TR_MAX_PEERS && !tr_peers_has(peers->connected, *next)) {
        ++*next;
    }
    bool found = *next < (peers->sharing ? TR_MAX_PEERS : 1);
    peers->served = found && peers->sharing ? *next : TR_NO_SEAT;
    return found;
}

void tr_menus_take_input(TrWorld *world, float dt) {
    if (!world->mode->pause_menu && !tr_world_find(world, TrMenu)) {
        return;
    }
    if (world->engine->peers.gone) {
        tr_menus_close_abandoned(world);
    }
    Serving servings[TR_MAX_PEERS] = {0};
    for (int seat = 0; turn_to_next(&world->engine->peers, &seat); seat++) {
        servings[seat] = serve_seat(world, dt);
    }
    wake_and_rest(world, servings);
    tr_menus_settle_pause(world, NULL);
    for (int seat = 0; turn_to_next(&world->engine->peers, &seat); seat++) {
        take_from_game(world, servings[seat]);
    }
}
