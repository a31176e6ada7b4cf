// How a ShapeComponent is drawn, and what it covers.
#include "systems/screen/kinds.h"

static void paint_shape(TrCanvas *canvas, TrScreenComponent *component) {
    const TrShapeComponent *shape = (const void *)component;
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

static TrOutline shape_outline(const TrScreenComponent *component) {
    const TrShapeComponent *shape = (const void *)component;
    const TrFigure *figure = &shape->figure;
    float stroke = fmaxf(shape->paint.stroke_width, 0) / 2;
    if (figure->kind == TR_FIGURE_POLYGON) {
        return (TrOutline){.polygon = &figure->polygon.points, .radius = stroke};
    }
    if (figure->kind != TR_FIGURE_RECT) {
        return (TrOutline){.radius = figure->circle.radius > 0 ? figure->circle.radius + stroke : 0};
    }
    TrRect area = tr_screen_anchored(figure->rect.size, shape->anchor);
    float radius = tr_corner_radius(tr_vec2(area.width / 2, area.height / 2), figure->rect.corner_radius);
    if (radius > 0) {
        return (TrOutline){.core = tr_rect_grown(area, tr_vec2(-radius, -radius)), .radius = radius + stroke};
    }
    return (TrOutline){.core = tr_rect_grown(area, tr_vec2(stroke, stroke))};
}

const TrScreenKind tr_screen_kind_shape = {paint_shape, shape_outline};
