// How a SpriteComponent is drawn, and what it covers.
#include "systems/screen/kinds.h"

#include <troupe/world.h>

static TrCanvasSprite_ sprite_of(const TrScreenComponent *component) {
    const TrSpriteComponent *sprite = (const void *)component;
    return (TrCanvasSprite_){.texture = sprite->texture,
                             .region = tr_rect(sprite->region.x, sprite->region.y, sprite->region.z, sprite->region.w),
                             .size = sprite->size,
                             .anchor = sprite->anchor,
                             .tint = sprite->tint,
                             .pixelated = sprite->pixelated};
}

static void paint_sprite(TrCanvas *canvas, TrScreenComponent *component) {
    TrCanvasSprite_ sprite = sprite_of(component);
    tr_canvas_sprite_(canvas, &sprite);
}

static TrOutline sprite_outline(const TrScreenComponent *component) {
    TrCanvasSprite_ sprite = tr_canvas_sprite_resolve(tr_world_engine(component->world), sprite_of(component));
    return (TrOutline){.core = tr_screen_anchored(sprite.size, sprite.anchor)};
}

const TrScreenKind tr_screen_kind_sprite = {paint_sprite, sprite_outline};
