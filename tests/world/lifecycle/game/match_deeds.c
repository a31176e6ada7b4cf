// What the chaos game does to controllers and the match.
#include "turn.h"

enum { MAX_CONTROLLERS = 5, INDEX_RANGE = 8 };

void do_possess(const Turn *turn) {
    TrController *controller = pick_controller(turn);
    TrPawn *pawn = pick_pawn(turn);
    if (!controller || !pawn) {
        return;
    }
    ChaosDeed deed = {.op = OP_POSSESS, .target = OBJECT(controller), .other = OBJECT(pawn)};
    begin_deed(turn, &deed);
    tr_controller_possess(controller, pawn);
    end_deed(turn, &deed);
}

void do_unpossess(const Turn *turn) {
    TrController *controller = pick_controller(turn);
    if (!controller) {
        return;
    }
    ChaosDeed deed = {.op = OP_UNPOSSESS, .target = OBJECT(controller)};
    begin_deed(turn, &deed);
    tr_controller_unpossess(controller);
    end_deed(turn, &deed);
}

void do_restart(const Turn *turn) {
    TrController *controller = pick_controller(turn);
    if (!controller) {
        return;
    }
    ChaosDeed deed = {.op = OP_RESTART, .target = OBJECT(controller)};
    begin_deed(turn, &deed);
    deed.other = OBJECT(tr_game_mode_restart(turn_mode(turn), controller));
    end_deed(turn, &deed);
}

static int32_t pick_index(const Turn *turn) {
    int32_t index = roll(turn, INDEX_RANGE);
    TR_EACH(TrPlayerState, record, tr_game_state_player_states(tr_world_state(turn->world))) {
        if (record->index == index) {
            return TR_ANY_INDEX;
        }
    }
    return chance(turn, 40) ? index : TR_ANY_INDEX;
}

void do_add_player(const Turn *turn) {
    ChaosMode *mode = turn_mode(turn);
    if (!mode || tr_count(tr_world_controllers(turn->world)) >= MAX_CONTROLLERS) {
        return;
    }
    ChaosDeed deed = {.op = OP_ADD_PLAYER, .number = pick_index(turn)};
    deed.flag = chance(turn, 70);
    bool bot = chance(turn, 50);
    begin_deed(turn, &deed);
    if (bot) {
        ChaosBot *added = tr_game_mode_add_bot(mode, ChaosBot, .index = deed.number, .no_pawn = !deed.flag);
        deed.target = OBJECT(added);
    } else {
        TrPlayerController *added = tr_game_mode_add_player(mode, .index = deed.number, .no_pawn = !deed.flag);
        deed.target = OBJECT(added);
    }
    end_deed(turn, &deed);
}

void do_remove_player(const Turn *turn) {
    TrController *controller = pick_controller(turn);
    if (!controller) {
        return;
    }
    ChaosDeed deed = {.op = OP_REMOVE_PLAYER, .target = OBJECT(controller)};
    begin_deed(turn, &deed);
    tr_game_mode_remove_controller(turn_mode(turn), controller);
    end_deed(turn, &deed);
}

void do_set_phase(const Turn *turn) {
    if (!turn_mode(turn)) {
        return;
    }
    ChaosDeed deed = {.op = OP_SET_PHASE, .number = roll(turn, TR_PHASE_OVER + 1)};
    begin_deed(turn, &deed);
    tr_game_mode_set_phase(turn_mode(turn), (TrPhase)deed.number);
    end_deed(turn, &deed);
}
