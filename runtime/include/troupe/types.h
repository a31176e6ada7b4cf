// The opaque handles and small values that the rest of the API passes around.
#ifndef TR_TYPES_H
#define TR_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct TrEngine TrEngine;   ///< One running game.
typedef struct TrWorld TrWorld;     ///< One open level.
typedef struct TrInput TrInput;     ///< One player's input.
typedef struct TrClass TrClass;     ///< A class, as `tr_class(Ship)` gives it.
typedef struct TrGame TrGame;       ///< What a schema declares: `arena_game` for a game named arena.
typedef struct TrContact TrContact; ///< Where two colliders meet.
typedef struct TrCanvas TrCanvas;   ///< What a CanvasComponent paints on.

/// Names that the schema declares, such as TAG_ENEMY. 0 is none, except that it is CHANNEL_DEFAULT.
typedef int32_t TrTag;
typedef int32_t TrChannel;
typedef int32_t TrAction;
typedef int32_t TrCue;
typedef int32_t TrBus;
typedef int32_t TrAsset;
typedef int32_t TrLevel;

/// A scheduled call. All zeros is no timer.
typedef struct TrTimer {
    uint64_t tr_handle;
} TrTimer;

/// An sRGB colour with straight alpha, each part from 0 to 1.
typedef struct TrColor {
    float r, g, b, a;
} TrColor;

/// How a collider answers each channel: bit n stands for channel n.
typedef struct TrResponses {
    uint64_t overlap, block;
} TrResponses;

#endif
