// From the names that a schema declares to their constants, and back.
#ifndef TR_GAME_H
#define TR_GAME_H

#include <troupe/maths.h>

/// What the schema declares under a name. An unknown name gives 0; for a channel, -1; for a class, NULL.
TrTag tr_game_find_tag(const TrGame *game, const char *name);
TrChannel tr_game_find_channel(const TrGame *game, const char *name);
TrAction tr_game_find_action(const TrGame *game, const char *name);
TrCue tr_game_find_cue(const TrGame *game, const char *name);
TrAsset tr_game_find_asset(const TrGame *game, const char *name);
TrLevel tr_game_find_level(const TrGame *game, const char *name);
const TrClass *tr_game_find_class(const TrGame *game, const char *name);

/// The name that the schema gives a constant. An unknown one gives "".
const char *tr_game_tag_name(const TrGame *game, TrTag tag);
const char *tr_game_channel_name(const TrGame *game, TrChannel channel);
const char *tr_game_action_name(const TrGame *game, TrAction action);
const char *tr_game_cue_name(const TrGame *game, TrCue cue);
const char *tr_game_asset_name(const TrGame *game, TrAsset asset);
const char *tr_game_level_name(const TrGame *game, TrLevel level);

/// The size of the picture in logical units.
vec2s tr_game_size(const TrGame *game);

#endif
