// How a TextComponent is drawn, and what it covers.
#include "systems/assets/assets.h"
#include "systems/screen/kinds.h"
#include "systems/screen/text_layout.h"

#include <troupe/world.h>

static void paint_text(TrCanvas *canvas, TrScreenComponent *component) {
    const TrTextComponent *text = (const void *)component;
    tr_canvas_text(canvas, tr_str(text->text), .font = text->style.font, .size = text->style.size,
                   .color = text->style.color, .align = text->style.align, .baseline = text->style.baseline);
}

static TrOutline text_outline(const TrScreenComponent *component) {
    const TrTextComponent *text = (const void *)component;
    const TrFontData *font = tr_assets_font(tr_world_engine(text->world), text->style.font);
    return (TrOutline){.core = tr_text_box(font, tr_str(text->text), &text->style)};
}

const TrScreenKind tr_screen_kind_text = {paint_text, text_outline};
