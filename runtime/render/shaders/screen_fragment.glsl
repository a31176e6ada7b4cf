in vec2 v_point;
flat in vec2 v_style; // the kind, and half the stroke's width
flat in vec4 v_shape;
flat in vec4 v_region;
flat in vec4 v_fill;
flat in vec4 v_stroke;

uniform sampler2D glyphs;
uniform sampler2D sprite;
uniform sampler2D edges; // 1,024 to a row

out vec4 fragment; // sRGB, premultiplied

// TrQuadKind
const int BOX = 0, POLYGON = 1, GLYPH = 2;

// How far v_point moves from one pixel to the next.
vec2 step_x, step_y;

float pixel_along(vec2 direction) {
    return length(vec2(dot(direction, step_x), dot(direction, step_y)));
}

// The share of this pixel inside a centred box. One thinner than a pixel grows fainter.
float box_coverage(vec2 half_size, float radius) {
    vec2 pixel = vec2(pixel_along(vec2(1.0, 0.0)), pixel_along(vec2(0.0, 1.0)));
    vec2 inside = clamp(min((half_size - abs(v_point)) / pixel + 0.5, 2.0 * half_size / pixel), 0.0, 1.0);
    float coverage = inside.x * inside.y;
    vec2 corner = abs(v_point) - (half_size - radius);
    if (radius > 0.0 && corner.x > 0.0 && corner.y > 0.0) {
        float across = pixel_along(normalize(corner) * sign(v_point));
        coverage = min(coverage, clamp(0.5 - (length(corner) - radius) / across, 0.0, 1.0));
    }
    return coverage;
}

// From the pixel's shares within the stroke's inner edge, the outline and the stroke's outer edge.
vec4 stroke_over_fill(float inner, float outline, float outer) {
    return v_stroke * (outer - inner) + v_fill * (inner + (outline - inner) * (1.0 - v_stroke.a));
}

vec4 paint_box() {
    vec2 half_size = v_shape.xy;
    float radius = v_shape.z, reach = v_style.y;
    float outline = box_coverage(half_size, radius);
    if (reach == 0.0) {
        return v_fill * outline;
    }
    return stroke_over_fill(box_coverage(half_size - reach, radius - reach), outline,
                            box_coverage(half_size + reach, radius > 0.0 ? radius + reach : 0.0));
}

vec4 paint_polygon() {
    float nearest = 1e30;
    bool inside = false;
    for (int i = int(v_shape.x), end = i + int(v_shape.y); i < end; i++) {
        vec4 edge = texelFetch(edges, ivec2(i & 1023, i >> 10), 0);
        vec2 span = edge.zw - edge.xy, offset = v_point - edge.xy;
        vec2 gap = offset - span * clamp(dot(offset, span) / max(dot(span, span), 1e-12), 0.0, 1.0);
        nearest = min(nearest, dot(gap, gap));
        if ((edge.y > v_point.y) != (edge.w > v_point.y) && offset.x < offset.y * span.x / span.y) {
            inside = !inside;
        }
    }
    float depth = inside ? sqrt(nearest) : -sqrt(nearest);
    vec3 shares = clamp(depth + 0.5 + vec3(-v_style.y, 0.0, v_style.y), 0.0, 1.0);
    return stroke_over_fill(shares.x, shares.y, shares.z);
}

vec4 premultiplied(vec4 sampled) {
    return vec4(linear_to_srgb(sampled.rgb) * sampled.a, sampled.a);
}

// Blends texels after premultiplying them, so that the colour of transparent ones leaves no fringe.
vec4 enlarge(vec2 at) {
    ivec2 low = ivec2(at - 0.5), high = min(low + 1, textureSize(sprite, 0) - 1);
    vec2 share = at - 0.5 - vec2(low);
    vec4 top = mix(premultiplied(texelFetch(sprite, low, 0)),
                   premultiplied(texelFetch(sprite, ivec2(high.x, low.y), 0)), share.x);
    vec4 bottom = mix(premultiplied(texelFetch(sprite, ivec2(low.x, high.y), 0)),
                      premultiplied(texelFetch(sprite, high, 0)), share.x);
    return mix(top, bottom, share.y);
}

// In the texels of a mipmap of this size. Staying inside the region keeps out a sheet's other frames.
vec2 within_region(vec2 at, vec2 size) {
    vec2 middle = (v_region.xy + v_region.zw / 2.0) * size, reach = max(abs(v_region.zw) * size - 1.0, 0.0) / 2.0;
    return clamp(clamp(at, middle - reach, middle + reach), vec2(0.5), size - 0.5);
}

vec4 from_mipmap(vec2 uv, vec2 full_size, float level) {
    vec2 size = max(floor(full_size / exp2(level)), 1.0);
    return premultiplied(textureLod(sprite, within_region(uv * size, size) / size, level));
}

// Blends two mipmaps by hand, since the texels of each are of another size.
vec4 shrink(vec2 uv, vec2 size, float level) {
    return mix(from_mipmap(uv, size, floor(level)), from_mipmap(uv, size, floor(level) + 1.0), fract(level));
}

vec4 paint_sprite() {
    vec2 size = vec2(textureSize(sprite, 0));
    vec2 start = v_region.xy * size, span = v_region.zw * size;
    vec2 texels_per_unit = span / (2.0 * v_shape.xy);
    vec2 at = start + (v_point + v_shape.xy) * texels_per_unit;
    if (v_shape.w > 0.0) {
        at = floor(at) + 0.5;
    }
    float texels_per_pixel = max(length(step_x * texels_per_unit), length(step_y * texels_per_unit));
    vec4 color = texels_per_pixel <= 1.5 ? enlarge(within_region(at, size))
                                         : shrink(at / size, size, log2(texels_per_pixel));
    return color * v_fill * (v_shape.z > 0.0 ? box_coverage(v_shape.xy, 0.0) : 1.0);
}

void main() {
    step_x = dFdx(v_point);
    step_y = dFdy(v_point);
    int kind = int(v_style.x);
    if (kind == BOX) {
        fragment = paint_box();
    } else if (kind == POLYGON) {
        fragment = paint_polygon();
    } else if (kind == GLYPH) {
        vec2 at = clamp(v_point, v_region.xy + 0.5, v_region.xy + v_region.zw - 0.5);
        fragment = v_fill * textureLod(glyphs, at / vec2(textureSize(glyphs, 0)), 0.0);
    } else {
        fragment = paint_sprite();
    }
}
