// How a TextComponent is drawn, and what it covers.
#include "systems/screen/kinds.h"
#include "systems/screen/text_layout.h"

#include <troupe/world.h>

static void paint_text(TrCanvas *canvas, TrScreenComponent *component) {
    const TrTextComponent *text = (const void *)component;
    tr_canvas_styled_text(canvas, tr_str(text->text), glms_vec2_zero(), &text->style);
}

static TrOutline text_outline(const TrScreenComponent *component) {
    const TrTextComponent *text = (const void *)component;
    return (TrOutline){.core = tr_text_lay_out(tr_world_engine(text->world), tr_str(text->text), &text->style).box};
}

const TrScreenKind tr_screen_kind_text = {paint_text, text_outline};
