// How a CanvasComponent is drawn, and what it covers.
#include "systems/screen/kinds.h"
#include "systems/view/view.h"
#include "world/call.h"

#include <troupe/world.h>

static void paint_canvas(TrCanvas *canvas, TrScreenComponent *component) {
    TrCanvasComponent *painter = (void *)component;
    TrEngine *engine = tr_world_engine(painter->world);
    if (!tr_view_of(engine)->settings.skips_game_code) {
        TR_CALL(engine, TrCanvasComponentVTable, painter, draw, painter, canvas);
    }
    canvas->formatted_in_use = 0; // the strings that `draw` formatted can now be reused
}

static TrOutline canvas_outline(const TrScreenComponent *component) {
    const TrCanvasComponent *painter = (const void *)component;
    return (TrOutline){.core = tr_screen_anchored(painter->size, glms_vec2_zero())};
}

const TrScreenKind tr_screen_kind_canvas = {paint_canvas, canvas_outline};
