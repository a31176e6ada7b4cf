// A pad takes the lowest free seat, and keeps it until it is unplugged.
#ifndef TR_PLATFORM_GAMEPAD_SEATS_H
#define TR_PLATFORM_GAMEPAD_SEATS_H

#include <troupe/input.h>

enum { TR_JOYSTICKS = 16 };

typedef struct TrGamepadSeat {
    bool taken;
    int joystick;
} TrGamepadSeat;

// The seat that a joystick holds, or else the lowest free one; -1 if there is neither.
static inline int tr_gamepad_seat_for(const TrGamepadSeat seats[TR_MAX_SEATS], int joystick) {
    int free_seat = -1;
    for (int seat = TR_MAX_SEATS - 1; seat >= 0; seat--) {
        if (!seats[seat].taken) {
            free_seat = seat;
        } else if (seats[seat].joystick == joystick) {
            return seat;
        }
    }
    return free_seat;
}

#endif
