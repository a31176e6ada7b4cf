// A character that walks. Most games only set a CharacterComponent's `velocity`, and its tick does the rest.
#ifndef TR_CHARACTER_H
#define TR_CHARACTER_H

#include <troupe/actor.h>

/// `vec3s tr_character_move(character, displacement)`: moves the actor at once, sliding, climbing and keeping to the
/// ground as a tick does, and gives how far it went. It renews `grounded`, `ground`, `ground_normal` and `bumps`,
/// adds no gravity and leaves `velocity` alone. It works on a component that is not enabled, too.
#define tr_character_move(character, displacement) \
    tr_character_move_(TR_UP_(TrCharacterComponent, character), displacement)

vec3s tr_character_move_(TrCharacterComponent *character, vec3s displacement);

#endif
