// Painting from a CanvasComponent's `draw`, in logical units from the component's position. Later covers earlier.
// Each call takes its shape's place, then named options:
//     tr_canvas_rect(canvas, tr_rect(20, 20, 200, 16), .fill = tr_rgb(0x40c060), .corner_radius = 4);
#ifndef TR_CANVAS_H
#define TR_CANVAS_H

#include <troupe/screen.h>

/// `tr_canvas_rect(canvas, TrRect area, options...)`, with `fill`, `stroke`, `stroke_width` and `corner_radius`.
/// A fill or a stroke that is left out is not drawn. The stroke straddles the outline, and is 1 wide unless given.
#define tr_canvas_rect(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_rect_(canvas, &(const TrCanvasRect_){.stroke_width = 1, .area = __VA_ARGS__}))

/// `tr_canvas_circle(canvas, vec2s center, float radius, options...)`, with `fill`, `stroke` and `stroke_width`.
#define tr_canvas_circle(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_circle_(canvas, &(const TrCanvasCircle_){.stroke_width = 1, .center = __VA_ARGS__}))

/// `tr_canvas_polygon(canvas, const vec2s *points, size_t count, options...)`, with those of a circle. It may be
/// concave. It copies the points.
#define tr_canvas_polygon(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_polygon_(canvas, &(const TrCanvasPolygon_){.stroke_width = 1, .points = __VA_ARGS__}))

/// `tr_canvas_line(canvas, vec2s from, vec2s to, options...)`, with `color` (white), `width` (1) and `round`, which
/// caps each end with a half circle.
#define tr_canvas_line(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_line_(canvas, &(const TrCanvasLine_){.color = TR_WHITE_, .width = 1, .from = __VA_ARGS__}))

/// `tr_canvas_sprite(canvas, TrAsset texture, vec2s position, options...)`, with:
/// - `region`: a TrRect in the texture's pixels; the whole unless given.
/// - `size`: the region's own unless given. A negative side mirrors.
/// - `anchor`: which point lies at the position; the centre, (0.5, 0.5), unless given.
/// - `rotation`: radians clockwise about the anchor.
/// - `tint`: white unless given.
/// - `pixelated`: enlarges pixels as squares rather than smoothly.
#define tr_canvas_sprite(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_sprite_( \
        canvas, &(const TrCanvasSprite_){.anchor = {{0.5F, 0.5F}}, .tint = TR_WHITE_, .texture = __VA_ARGS__}))

/// `tr_canvas_text(canvas, const char *text, vec2s position, options...)`: UTF-8, of one line or several.
/// The options and their defaults are the fields of a TextStyle: `font`, `size`, `color`, `align`, `baseline`,
/// `wrap_width`, `line_spacing`, `outline_width`, `outline_color` and `weight`.
#define tr_canvas_text(canvas, ...) TR_NAMED_CALL_(tr_canvas_text_(canvas, TR_CANVAS_TEXT_(__VA_ARGS__)))

/// `vec2s tr_canvas_measure_text(canvas, const char *text, options...)`: the size that tr_canvas_text would cover.
#define tr_canvas_measure_text(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_measure_text_(canvas, TR_CANVAS_TEXT_(__VA_ARGS__)))

/// Text as printf would print it, good until `draw` returns.
const char *tr_canvas_format(TrCanvas *canvas, const char *format, ...) TR_PRINTF_(2, 3);

/// The picture's size in logical units, as tr_engine_screen_size gives it.
vec2s tr_canvas_size(const TrCanvas *canvas);

// The arguments of each call, in order, and then its options.
typedef struct TrCanvasRect_ {
    TrRect area;
    TrColor fill, stroke;
    float stroke_width;
    float corner_radius;
} TrCanvasRect_;

typedef struct TrCanvasCircle_ {
    vec2s center;
    float radius;
    TrColor fill, stroke;
    float stroke_width;
} TrCanvasCircle_;

typedef struct TrCanvasPolygon_ {
    const vec2s *points;
    size_t count;
    TrColor fill, stroke;
    float stroke_width;
} TrCanvasPolygon_;

typedef struct TrCanvasLine_ {
    vec2s from, to;
    TrColor color;
    float width;
    bool round;
} TrCanvasLine_;

typedef struct TrCanvasSprite_ {
    TrAsset texture;
    vec2s position;
    TrRect region;
    vec2s size;
    vec2s anchor;
    float rotation;
    TrColor tint;
    bool pixelated;
} TrCanvasSprite_;

typedef struct TrCanvasText_ {
    const char *text;
    vec2s position;
    TrAsset font;
    float size;
    TrColor color;
    TrTextAlign align;
    TrTextBaseline baseline;
    float wrap_width;
    float line_spacing;
    float outline_width;
    TrColor outline_color;
    int32_t weight;
} TrCanvasText_;

#define TR_WHITE_ \
    { 1, 1, 1, 1 }
#define TR_CANVAS_TEXT_(...) \
    (&(const TrCanvasText_){.size = 24, .color = TR_WHITE_, .outline_color = {0, 0, 0, 1}, .text = __VA_ARGS__})

void tr_canvas_rect_(TrCanvas *canvas, const TrCanvasRect_ *rect);
void tr_canvas_circle_(TrCanvas *canvas, const TrCanvasCircle_ *circle);
void tr_canvas_polygon_(TrCanvas *canvas, const TrCanvasPolygon_ *polygon);
void tr_canvas_line_(TrCanvas *canvas, const TrCanvasLine_ *line);
void tr_canvas_sprite_(TrCanvas *canvas, const TrCanvasSprite_ *sprite);
void tr_canvas_text_(TrCanvas *canvas, const TrCanvasText_ *text);
vec2s tr_canvas_measure_text_(const TrCanvas *canvas, const TrCanvasText_ *text);

#endif
