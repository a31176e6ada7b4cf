// TrQuad, one to an instance.
layout(location = 0) in vec4 a_axes;
layout(location = 1) in vec4 a_origin; // zw: the kind, and half the stroke's width
layout(location = 2) in vec4 a_area;
layout(location = 3) in vec4 a_shape;
layout(location = 4) in vec4 a_region;
layout(location = 5) in vec4 a_fill;
layout(location = 6) in vec4 a_stroke;

uniform vec2 picture_size;

out vec2 v_point; // in the quad's own space, or for a glyph in texels
flat out vec2 v_style;
flat out vec4 v_shape;
flat out vec4 v_region;
flat out vec4 v_fill; // premultiplied, as is the stroke
flat out vec4 v_stroke;

const int GLYPH = 2;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 own = a_area.xy + corner * a_area.zw;
    vec2 pixel = a_origin.xy + a_axes.xy * own.x + a_axes.zw * own.y;
    gl_Position = vec4((pixel / picture_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_point = int(a_origin.z) == GLYPH ? a_region.xy + corner * a_region.zw : own;
    v_style = a_origin.zw;
    v_shape = a_shape;
    v_region = a_region;
    v_fill = vec4(a_fill.rgb * a_fill.a, a_fill.a);
    v_stroke = vec4(a_stroke.rgb * a_stroke.a, a_stroke.a);
}
