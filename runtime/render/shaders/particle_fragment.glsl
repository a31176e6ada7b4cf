in vec2 v_corner;
flat in vec4 v_color;
flat in vec4 v_fog;
flat in int v_slot;

out vec4 o_color; // premultiplied

#if TEXTURES
uniform sampler2D pictures[TEXTURES];

// Only a constant may choose a sampler.
#define PICTURE(slot) textureGrad(pictures[slot], uv, across, down)
#define EITHER(slot) (v_slot == slot ? PICTURE(slot) : PICTURE(slot + 1))

vec4 picture() {
    vec2 uv = v_corner * vec2(0.5, -0.5) + 0.5;
#if TEXTURES == 1
    vec4 color = texture(pictures[0], uv);
#else
    vec2 across = dFdx(uv), down = dFdy(uv);
    vec4 color = v_slot < 4 ? (v_slot < 2 ? EITHER(0) : EITHER(2)) : (v_slot < 6 ? EITHER(4) : EITHER(6));
#endif
    return vec4(linear_to_srgb(color.rgb), color.a);
}
#endif

void main() {
    vec4 color = vec4(vec3(1.0), square(max(1.0 - dot(v_corner, v_corner), 0.0)));
#if TEXTURES
    color = mix(picture(), color, bvec4(v_slot < 0));
#endif
    color *= v_color;
    o_color = vec4(color.rgb + v_fog.rgb, v_fog.w) * color.a;
}
