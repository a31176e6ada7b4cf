// Troupe's API, which a game's generated header includes. A host includes app.h and dump.h itself.
// Names that end in `_`, members that start with `tr_` and all of troupe/internal/ are private, and may change.
#ifndef TR_TROUPE_H
#define TR_TROUPE_H

#include <troupe/actor.h>
#include <troupe/assets.h>
#include <troupe/camera.h>
#include <troupe/canvas.h>
#include <troupe/character.h>
#include <troupe/collision.h>
#include <troupe/controls.h>
#include <troupe/diagnostics.h>
#include <troupe/engine.h>
#include <troupe/event.h>
#include <troupe/game.h>
#include <troupe/input.h>
#include <troupe/match.h>
#include <troupe/memory.h>
#include <troupe/menu.h>
#include <troupe/model.h>
#include <troupe/navigation.h>
#include <troupe/net.h>
#include <troupe/parent.h>
#include <troupe/particles.h>
#include <troupe/replay.h>
#include <troupe/save.h>
#include <troupe/screen.h>
#include <troupe/snapshot.h>
#include <troupe/sound.h>
#include <troupe/view.h>
#include <troupe/window.h>
#include <troupe/world.h>

#endif
