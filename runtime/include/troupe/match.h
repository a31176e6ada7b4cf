// The match: players and bots, possession, respawning and phases.
#ifndef TR_MATCH_H
#define TR_MATCH_H

#include <troupe/world.h>

/// The `index` or `seat` that asks for the lowest free one.
#define TR_ANY_INDEX (-1)

/// The named options of a new player or bot.
typedef struct TrPlayerOptions {
    const char *name;                ///< By default the player state's own, or else "Player 1" or "Bot 1" for index 0.
    int32_t index;                   ///< By default the lowest free one. A taken one is an error.
    int32_t seat;                    ///< The same, for the devices that drive a player. A bot has none.
    const TrClass *controller_class; ///< In place of the mode's player_controller_class, or of the bot's class.
    const TrClass *pawn_class;       ///< In place of the mode's, for this first pawn.
    bool no_pawn;
} TrPlayerOptions;

/// `TrPlayerController *tr_game_mode_add_player(mode, options...)`: builds a player state and a controller, begins
/// their play, and spawns and possesses a pawn. One that is refused gives a dead controller.
#define tr_game_mode_add_player(...) TR_ADD_PLAYER_(__VA_ARGS__, )

/// `T *tr_game_mode_add_bot(mode, T, options...)`: the same with an AI controller of class T.
#define tr_game_mode_add_bot(...) TR_ADD_BOT_(__VA_ARGS__, )

/// Removes a player or a bot. It lets go of its pawn, which stays, and frees its index at once; it ends play at the
/// end of the frame.
#define tr_game_mode_remove_controller(mode, controller) \
    tr_game_mode_remove_controller_(TR_UP_(TrGameMode, mode), TR_UP_(TrController, controller))

/// Destroys the controller's pawn, with no pawn_died, then spawns and possesses a new one at spawn_point.
/// Gives the new pawn, or NULL, touching nothing, if the mode has no pawn_class.
#define tr_game_mode_restart(mode, controller) \
    tr_game_mode_restart_(TR_UP_(TrGameMode, mode), TR_UP_(TrController, controller))

/// Changes the phase of the mode and the state, and emits MatchPhase if it differs.
#define tr_game_mode_set_phase(mode, phase) tr_game_mode_set_phase_(TR_UP_(TrGameMode, mode), phase)

/// A lookup of the player states by index, bots included.
#define tr_game_state_player_states(state) tr_game_state_player_states_(TR_UP_CONST_(TrGameState, state))

/// Takes a pawn, letting go of the one held and taking it from any other holder. Does nothing for a dead pawn.
#define tr_controller_possess(controller, pawn) \
    tr_controller_possess_(TR_UP_(TrController, controller), TR_UP_(TrPawn, pawn))

/// Lets go of the pawn, if there is one.
#define tr_controller_unpossess(controller) tr_controller_unpossess_(TR_UP_(TrController, controller))

#define TR_PLAYER_OPTIONS_(...) (&(const TrPlayerOptions){.index = TR_ANY_INDEX, .seat = TR_ANY_INDEX, __VA_ARGS__})
#define TR_ADD_PLAYER_(mode, ...) \
    TR_NAMED_CALL_(tr_game_mode_add_player_(TR_UP_(TrGameMode, mode), TR_PLAYER_OPTIONS_(__VA_ARGS__)))
#define TR_ADD_BOT_(mode, T, ...)                                                                        \
    TR_NAMED_CALL_((T *)tr_game_mode_add_bot_(TR_UP_(TrGameMode, mode), TR_CLASS_IN_(TrAIController, T), \
                                              TR_PLAYER_OPTIONS_(__VA_ARGS__)))

TrPlayerController *tr_game_mode_add_player_(TrGameMode *mode, const TrPlayerOptions *options);
TrController *tr_game_mode_add_bot_(TrGameMode *mode, const TrClass *type, const TrPlayerOptions *options);
void tr_game_mode_remove_controller_(TrGameMode *mode, TrController *controller);
TrPawn *tr_game_mode_restart_(TrGameMode *mode, TrController *controller);
void tr_game_mode_set_phase_(TrGameMode *mode, TrPhase phase);
TrPlayerStateLookup tr_game_state_player_states_(const TrGameState *state);
void tr_controller_possess_(TrController *controller, TrPawn *pawn);
void tr_controller_unpossess_(TrController *controller);

#endif
