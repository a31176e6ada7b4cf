// Painting from a CanvasComponent's `draw`, in logical units from the component's position. Later covers earlier.
// Each call takes its shape's place, then named options:
//     tr_canvas_rect(canvas, tr_rect(20, 20, 200, 16), .fill = tr_rgb(0x40c060), .corner_radius = 4);
#ifndef TR_CANVAS_H
#define TR_CANVAS_H

#include <troupe/screen.h>

/// The arguments of tr_canvas_rect. A fill or a stroke that is left out is not drawn.
typedef struct TrCanvasRect {
    TrRect area;
    TrColor fill, stroke;
    float stroke_width; ///< 1 unless given. The stroke straddles the outline.
    float corner_radius;
} TrCanvasRect;

/// The arguments of tr_canvas_circle, painted as a rectangle is.
typedef struct TrCanvasCircle {
    vec2s center;
    float radius;
    TrColor fill, stroke;
    float stroke_width;
} TrCanvasCircle;

/// The arguments of tr_canvas_polygon, painted as a rectangle is.
typedef struct TrCanvasPolygon {
    const vec2s *points;
    size_t count;
    TrColor fill, stroke;
    float stroke_width;
} TrCanvasPolygon;

/// The arguments of tr_canvas_line.
typedef struct TrCanvasLine {
    vec2s from, to;
    TrColor color; ///< White unless given.
    float width;   ///< 1 unless given.
    bool round;    ///< Caps each end with a half circle.
} TrCanvasLine;

/// The arguments of tr_canvas_sprite.
typedef struct TrCanvasSprite {
    TrAsset texture;
    vec2s position;
    TrRect region;  ///< In the texture's pixels. The whole unless given.
    vec2s size;     ///< The region's own unless given. A negative side mirrors.
    vec2s anchor;   ///< Which point lies at the position: the centre, (0.5, 0.5), unless given.
    float rotation; ///< Radians clockwise about the anchor.
    TrColor tint;   ///< White unless given.
    bool pixelated; ///< Enlarges pixels as squares rather than smoothly.
} TrCanvasSprite;

/// The arguments of tr_canvas_text, with the defaults of a TextStyle.
typedef struct TrCanvasText {
    const char *text;
    vec2s position;
    TrAsset font;
    float size;
    TrColor color;
    TrTextAlign align;
    TrTextBaseline baseline;
} TrCanvasText;

/// `tr_canvas_rect(canvas, TrRect area, options...)`
#define tr_canvas_rect(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_rect_(canvas, &(const TrCanvasRect){.stroke_width = 1, .area = __VA_ARGS__}))

/// `tr_canvas_circle(canvas, vec2s center, float radius, options...)`
#define tr_canvas_circle(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_circle_(canvas, &(const TrCanvasCircle){.stroke_width = 1, .center = __VA_ARGS__}))

/// `tr_canvas_polygon(canvas, const vec2s *points, size_t count, options...)`: convex or not. It copies the points.
#define tr_canvas_polygon(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_polygon_(canvas, &(const TrCanvasPolygon){.stroke_width = 1, .points = __VA_ARGS__}))

/// `tr_canvas_line(canvas, vec2s from, vec2s to, options...)`
#define tr_canvas_line(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_line_(canvas, &(const TrCanvasLine){.color = TR_WHITE_, .width = 1, .from = __VA_ARGS__}))

/// `tr_canvas_sprite(canvas, TrAsset texture, vec2s position, options...)`
#define tr_canvas_sprite(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_sprite_( \
        canvas, &(const TrCanvasSprite){.anchor = {{0.5F, 0.5F}}, .tint = TR_WHITE_, .texture = __VA_ARGS__}))

/// `tr_canvas_text(canvas, const char *text, vec2s position, options...)`: UTF-8, of one line or several.
#define tr_canvas_text(canvas, ...) TR_NAMED_CALL_(tr_canvas_text_(canvas, TR_CANVAS_TEXT_(__VA_ARGS__)))

/// `vec2s tr_canvas_measure_text(canvas, const char *text, options...)`: the size that tr_canvas_text would cover.
#define tr_canvas_measure_text(canvas, ...) \
    TR_NAMED_CALL_(tr_canvas_measure_text_(canvas, TR_CANVAS_TEXT_(__VA_ARGS__)))

/// Text as printf would print it, good until `draw` returns.
const char *tr_canvas_format(TrCanvas *canvas, const char *format, ...) TR_PRINTF_(2, 3);

/// The game's logical size.
vec2s tr_canvas_size(const TrCanvas *canvas);

#define TR_WHITE_ \
    { 1, 1, 1, 1 }
#define TR_CANVAS_TEXT_(...) (&(const TrCanvasText){.size = 24, .color = TR_WHITE_, .text = __VA_ARGS__})

void tr_canvas_rect_(TrCanvas *canvas, const TrCanvasRect *rect);
void tr_canvas_circle_(TrCanvas *canvas, const TrCanvasCircle *circle);
void tr_canvas_polygon_(TrCanvas *canvas, const TrCanvasPolygon *polygon);
void tr_canvas_line_(TrCanvas *canvas, const TrCanvasLine *line);
void tr_canvas_sprite_(TrCanvas *canvas, const TrCanvasSprite *sprite);
void tr_canvas_text_(TrCanvas *canvas, const TrCanvasText *text);
vec2s tr_canvas_measure_text_(const TrCanvas *canvas, const TrCanvasText *text);

#endif
