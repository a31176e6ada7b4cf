#include "systems/screen/screen.h"

#include "base/sort.h"
#include "world/call.h"

#include <troupe/actor.h>
#include <troupe/lookup.h>

enum { ROWS_AT_ONCE = 64 };

void tr_screen_order_free(TrScreenOrder *order) {
    free(order->components.items);
    free(order->keys.items);
}

TrAffine tr_screen_placement(const TrScreenComponent *component) {
    TrTransform pose = tr_component_world_transform(component);
    vec3s x = tr_quat_rotate(pose.rotation, tr_vec3(pose.scale.x, 0, 0));
    vec3s y = tr_quat_rotate(pose.rotation, tr_vec3(0, pose.scale.y, 0));
    return (TrAffine){tr_vec2(x.x, x.y), tr_vec2(y.x, y.y), tr_vec2(pose.position.x, pose.position.y)};
}

TrRect tr_screen_anchored(vec2s size, vec2s anchor) {
    return tr_rect_normalized(tr_rect(-anchor.x * size.x, -anchor.y * size.y, size.x, size.y));
}

TrCanvasSprite_ tr_screen_sprite(const TrSpriteComponent *sprite) {
    return (TrCanvasSprite_){.texture = sprite->texture,
                             .region = tr_rect(sprite->region.x, sprite->region.y, sprite->region.z, sprite->region.w),
                             .size = sprite->size,
                             .anchor = sprite->anchor,
                             .tint = sprite->tint,
                             .pixelated = sprite->pixelated};
}

static void record_shape(TrCanvas *canvas, const TrShapeComponent *shape) {
    const TrFigure *figure = &shape->figure;
    TrPaint paint = shape->paint;
    switch (figure->kind) {
    case TR_FIGURE_RECT:
        tr_canvas_rect(canvas, tr_screen_anchored(figure->rect.size, shape->anchor), paint.fill, paint.stroke,
                       paint.stroke_width, figure->rect.corner_radius);
        break;
    case TR_FIGURE_CIRCLE:
        tr_canvas_circle(canvas, glms_vec2_zero(), figure->circle.radius, paint.fill, paint.stroke, paint.stroke_width);
        break;
    case TR_FIGURE_POLYGON:
        tr_canvas_polygon(canvas, figure->polygon.points.items, figure->polygon.points.count, paint.fill, paint.stroke,
                          paint.stroke_width);
        break;
    }
}

static void record_component(TrCanvas *canvas, TrEngine *engine, TrScreenComponent *component) {
    canvas->to_logical = tr_screen_placement(component);
    canvas->opacity = component->opacity;
    const TrShapeComponent *shape = tr_cast(TrShapeComponent, component);
    const TrSpriteComponent *sprite = tr_cast(TrSpriteComponent, component);
    const TrTextComponent *text = tr_cast(TrTextComponent, component);
    TrCanvasComponent *painter = tr_cast(TrCanvasComponent, component);
    if (shape) {
        record_shape(canvas, shape);
    } else if (sprite) {
        TrCanvasSprite_ arguments = tr_screen_sprite(sprite);
        tr_canvas_sprite_(canvas, &arguments);
    } else if (text) {
        tr_canvas_text(canvas, tr_str(text->text), .font = text->style.font, .size = text->style.size,
                       .color = text->style.color, .align = text->style.align, .baseline = text->style.baseline);
    } else if (painter) {
        TR_CALL(engine, TrCanvasComponentVTable, painter, draw, painter, canvas);
        canvas->formatted_in_use = 0;
    }
}

static void gather_actor(TrScreenOrder *order, const TrActor *actor) {
    TR_EACH(TrScreenComponent, component, tr_actor_components_of(actor, TrScreenComponent)) {
        if (component->enabled && component->visible && component->opacity > 0) {
            uint64_t layer = (uint64_t)((int64_t)component->layer - INT32_MIN);
            TR_PUSH(order->keys, layer << 32 | order->components.count);
            TR_PUSH(order->components, component);
        }
    }
}

static void gather(TrScreenOrder *order, const TrActorIndex *index) {
    order->components.count = 0;
    order->keys.count = 0;
    uint32_t rows[ROWS_AT_ONCE];
    uint32_t count = 0;
    for (uint32_t first = 0; (count = tr_bitset_gather(index->drawn, first, rows, ROWS_AT_ONCE)) > 0;
         first = rows[count - 1] + 1) {
        for (uint32_t i = 0; i < count; i++) {
            gather_actor(order, index->rows.items[rows[i]]);
        }
    }
}

void tr_screen_record(TrCanvas *canvas, TrScreenOrder *order, TrWorld *world) {
    gather(order, &world->actors);
    size_t count = order->keys.count;
    if (!count) {
        return;
    }
    TR_RESERVE(order->keys, 2 * count);
    tr_sort_keys(order->keys.items, order->keys.items + count, count);
    for (size_t i = 0; i < count; i++) {
        record_component(canvas, world->engine, order->components.items[(uint32_t)order->keys.items[i]]);
    }
}
