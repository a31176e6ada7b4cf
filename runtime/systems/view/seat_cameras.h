// Each seat's camera in a networked game. Every peer keeps them all, so that game code gets the same answers from them.
#ifndef TR_SYSTEMS_VIEW_SEAT_CAMERAS_H
#define TR_SYSTEMS_VIEW_SEAT_CAMERAS_H

#include "world/engine.h"

extern const TrSystem tr_seat_cameras_system;

// Comes before the frame's first game code.
void tr_cameras_open_frame(TrEngine *engine);

// A camera has been told to follow this.
void tr_cameras_note_following(const TrCamera *camera, const TrActor *actor);

// Brings the world's camera and each seat's to the end of the frame.
void tr_cameras_update(TrWorld *world);

// Whether this machine shows what belongs to a seat, or with a negative one to all. A game that goes on alone shows
// nothing of its guests, who are the players that it had only because peers joined.
bool tr_seat_is_shown(const TrEngine *engine, int seat);

// The pawn of the player at a seat, or NULL.
const TrActor *tr_seat_pawn(const TrWorld *world, int seat);

#endif
