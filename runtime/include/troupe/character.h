// A character that walks. Most games only set a CharacterComponent's `velocity`, and its tick does the rest.
#ifndef TR_CHARACTER_H
#define TR_CHARACTER_H

#include <troupe/actor.h>

/// `vec3s tr_character_move(character, displacement)`: moves the actor at once, sliding, climbing and keeping to the
/// ground as a tick does, and gives how far it went. It renews `grounded`, `ground` and `ground_normal`, adds to the
/// frame's `bumps`, adds no gravity and leaves `velocity` alone. It works on a component that is not enabled, too.
#define tr_character_move(character, displacement) \
    tr_character_move_(TR_UP_(TrCharacterComponent, character), displacement)

/// `void tr_character_jump(character, speed)`: its next tick leaves the ground at this upward speed, on top of that at
/// which it is running uphill. It works in the air too, so ask `grounded` first unless you want a double jump.
#define tr_character_jump(character, speed) tr_character_jump_(TR_UP_(TrCharacterComponent, character), speed)

vec3s tr_character_move_(TrCharacterComponent *character, vec3s displacement);
void tr_character_jump_(TrCharacterComponent *character, float speed);

#endif
