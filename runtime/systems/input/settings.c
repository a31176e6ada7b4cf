#include "systems/input/settings.h"

#include "systems/input/system.h"

// The seats that the running code speaks for.
static uint32_t acting_seats(const TrEngine *engine) {
    int seat = tr_peers_acting_seat(engine);
    return seat == TR_NO_SEAT ? TR_ALL_PEERS : (1U << seat) & TR_ALL_PEERS;
}

int tr_setting_read(const TrEngine *engine, TrSeatSetting setting, int own) {
    if (!engine->peers.sharing) {
        return own;
    }
    uint32_t seats = acting_seats(engine) & engine->peers.connected;
    return seats ? tr_input_of(engine)->frame->seats[tr_lowest_bit(seats)].settings[setting] : 0;
}

bool tr_setting_write(TrEngine *engine, TrSeatSetting setting, int value) {
    uint32_t seats = engine->peers.sharing ? acting_seats(engine) & engine->peers.connected : 0;
    for (; seats; seats &= seats - 1) {
        tr_input_of(engine)->frame->seats[tr_lowest_bit(seats)].settings[setting] = (uint8_t)value;
    }
    return tr_peers_acts_here(engine);
}

// In a networked game this is state, so that it is right after a rollback and for a peer that joins late.
void tr_engine_capture_cursor(TrEngine *engine, bool captured) {
    if (!engine) {
        return;
    }
    TrInputSystem *system = tr_input_of(engine);
    if (engine->peers.sharing) {
        system->captured =
            captured ? system->captured | acting_seats(engine) : system->captured & ~acting_seats(engine);
    } else if (!engine->peers.connected && !tr_input_has_local_seat(system)) {
        system->cursor_captured = captured;
    }
}

bool tr_engine_cursor_captured(const TrEngine *engine) {
    if (!engine || !engine->peers.connected) {
        return engine && tr_input_of(engine)->cursor_captured;
    }
    uint32_t seats = engine->peers.sharing ? acting_seats(engine) : 1U << tr_peers_shown_seat(engine);
    return tr_input_of(engine)->captured & seats & engine->peers.connected;
}
