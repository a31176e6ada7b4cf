// The start of a turn, and what follows from its end: events, cues and what buttons do.
#include "systems/menu/turn.h"

#include "systems/menu/focus.h"
#include "systems/menu/menus.h"
#include "systems/menu/seats.h"
#include "systems/net/net.h"
#include "world/fixed.h"

#include <troupe/event.h>
#include <troupe/sound.h>

TrMenuTurn tr_menu_begin_turn(TrMenu *menu) {
    tr_actor_thaw(tr_as(TrActor, menu));
    TrMenuTurn turn = {.menu = menu, .grip = &menu->tr_grip, .layout = tr_menu_lay_out(menu)};
    TrMenuGrip *grip = turn.grip;
    int focus = tr_menu_focus_of(turn.layout);
    const TrMenuBox *box = &turn.layout->boxes.items[focus];
    // The game may have changed the items since the last turn.
    if (focus != grip->focus || ((grip->editing || grip->keyboard) && !tr_menu_box_is(box, TR_MENU_TEXT_FIELD)) ||
        (grip->listening != 0 && !tr_menu_box_is(box, TR_MENU_BINDING))) {
        tr_menu_let_go(grip);
    }
    grip->focus = focus;
    return turn;
}

const char *tr_menu_file_of(const TrMenuItem *button) {
    return tr_string_length(button->file) ? tr_str(button->file) : "user://game.save";
}

void tr_menu_keep_settings(TrMenu *menu) {
    if (menu->tr_unsaved) {
        tr_actor_thaw(tr_as(TrActor, menu));
        menu->tr_unsaved = false;
        tr_menus_of(menu->engine)->services.save_instance(menu->engine);
    }
}

static void close_modal_menus(TrWorld *world) {
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if (menu->modal && tr_menu_is_open(menu) && tr_menu_is_for(menu, world->engine->peers.served)) {
            tr_actor_destroy(menu);
        }
    }
}

static int32_t user_of(const TrMenu *menu) {
    return menu->engine->peers.served == TR_NO_SEAT ? 0 : menu->engine->peers.served;
}

static void obey(TrMenu *menu, TrMenuCommand command, const char *file, TrLevel level) {
    TrEngine *engine = menu->engine;
    const TrMenuServices *services = &tr_menus_of(engine)->services;
    const TrNetForm *form = &tr_net_of(engine)->form;
    switch (command) {
    case TR_DOES_BACK:
        tr_actor_destroy(menu);
        break;
    case TR_DOES_CLOSE:
        close_modal_menus(&engine->world);
        break;
    case TR_DOES_SAVE:
        close_modal_menus(&engine->world);
        services->request_save(engine, file);
        break;
    case TR_DOES_LOAD:
        services->request_load(engine, file);
        break;
    case TR_DOES_RESET_BINDINGS:
        for (uint32_t action = 1; action <= engine->game->action_count; action++) {
            tr_engine_reset_bindings(engine, (TrAction)action);
        }
        break;
    case TR_DOES_QUIT:
        if (tr_peers_acts_here(engine)) {
            services->quit(engine);
        }
        break;
    case TR_DOES_HOST:
        tr_engine_request_host(engine, .address = tr_str(form->host_address), .password = tr_str(form->password),
                               .players = glm_imin(glm_imax(form->players, 2), TR_MAX_PEERS), .level = level);
        break;
    case TR_DOES_JOIN:
        tr_engine_request_join(engine, tr_str(form->join_address), tr_str(form->password));
        break;
    case TR_DOES_LEAVE:
        tr_engine_request_leave(engine, level);
        break;
    default:
        break;
    }
}

static void press(TrMenu *menu, const TrMenuItem *button) {
    TrWorld *world = &menu->engine->world;
    TrMenuCommand command = button->does;
    const TrClass *opens = button->opens;
    TrLevel level = button->level;
    TrString file = {0};
    tr_string_set(&file, tr_menu_file_of(button));
    tr_menu_keep_settings(menu);
    tr_emit(world, TrButtonPressedEvent, .menu = menu, .seat = user_of(menu), .tag = button->tag,
            .number = button->number);
    bool uses_file = command == TR_DOES_SAVE || command == TR_DOES_LOAD;
    if (uses_file) {
        tr_menu_errand_begin(world->engine, command, tr_str(file));
    }
    obey(menu, command, tr_str(file), level);
    if (opens) {
        tr_world_open_menu_class(world, opens);
    }
    if (level && command != TR_DOES_HOST && command != TR_DOES_LEAVE) {
        tr_world_open(world, level);
    }
    if (level && uses_file) {
        tr_menus_of(world->engine)->errand.level_order = world->request.order;
    }
    tr_string_free(&file);
}

static void report_text(const TrMenuTurn *turn, const TrTie *tie) {
    TrWorld *world = &tie->engine->world;
    const TrMenuItem *item = turn->changed;
    TrString text = {0}; // a handler may change the field before the next one reads it
    tr_string_set(&text, tr_tie_text(tie) && tie->setting != TR_SETTING_PASSWORD ? tr_str(*tr_tie_text(tie)) : "");
    if (turn->submitted) {
        tr_emit(world, TrTextSubmittedEvent, .menu = turn->menu, .seat = user_of(turn->menu), .tag = item->tag,
                .number = item->number, .text = tr_str(text));
    } else {
        tr_emit(world, TrTextChangedEvent, .menu = turn->menu, .seat = user_of(turn->menu), .tag = item->tag,
                .number = item->number, .text = tr_str(text));
    }
    tr_string_free(&text);
}

static void report(const TrMenuTurn *turn) {
    TrMenu *menu = turn->menu;
    TrWorld *world = &menu->engine->world;
    const TrMenuItem *item = turn->changed;
    TrTie tie = tr_menu_tie(menu->engine, item, NULL);
    menu->tr_unsaved |= tie.local;
    if (tr_tie_is_private(&tie)) {
        return;
    }
    switch (item->kind) {
    case TR_MENU_BUTTON:
        press(menu, item);
        break;
    case TR_MENU_TOGGLE:
        tr_emit(world, TrToggleChangedEvent, .menu = menu, .seat = user_of(menu), .tag = item->tag,
                .number = item->number, .on = tr_tie_number(&tie) != 0);
        break;
    case TR_MENU_SLIDER:
        tr_emit(world, TrSliderChangedEvent, .menu = menu, .seat = user_of(menu), .tag = item->tag,
                .number = item->number, .value = (float)tr_tie_number(&tie));
        break;
    case TR_MENU_CHOICE:
        tr_emit(world, TrChoiceChangedEvent, .menu = menu, .seat = user_of(menu), .tag = item->tag,
                .number = item->number, .selected = (int32_t)tr_tie_number(&tie));
        break;
    case TR_MENU_BINDING:
        tr_emit(world, TrBindingChangedEvent, .menu = menu, .seat = user_of(menu), .tag = item->tag,
                .number = item->number, .action = item->action);
        break;
    default:
        report_text(turn, &tie);
    }
}

void tr_menu_end_turn(TrMenuTurn *turn) {
    TrEngine *engine = turn->menu->engine;
    int seat = tr_menu_is_for(turn->menu, TR_NO_SEAT) ? -1 : turn->menu->view.seat;
    if (turn->changed) {
        report(turn);
    } else if (turn->dismissed) {
        tr_menu_keep_settings(turn->menu);
        tr_actor_destroy(turn->menu);
    }
    if (turn->cue) {
        tr_cue_play(engine, turn->cue, .seat = seat);
    }
}
