uniform sampler2D color_map, emissive_map, metal_rough_map, normal_map;
uniform vec4 surface; // alpha cutoff, whether the colour's alpha is blended, normal scale, the facing that is hidden

#if !CASTER || CUTOUT
in vec2 v_uv;
in vec4 v_color;

vec4 base_color() {
    vec4 color = max(v_color, 0.0); // at a smoothed edge it is worked out beyond the triangle
#if COLOR_MAP
    color *= texture(color_map, v_uv);
#endif
    return color;
}
#endif

#if CUTOUT
bool is_hole() {
#if COVERAGE
    return !cover_samples(color_map, v_uv, v_color.a, surface.x);
#else
    return base_color().a < surface.x;
#endif
}
#endif

#if CASTER
void main() {
#if CUTOUT
    if (is_hole()) {
        discard;
    }
#endif
}
#else
in vec3 v_position;
in vec3 v_normal; // zero for flat shading
flat in vec4 v_emissive;
flat in vec4 v_material;
#if JOINTS_MIRROR
flat in float v_winding; // -1 where the joints turn a triangle inside out
#endif

out vec4 o_color;

bool faces_front() {
#if JOINTS_MIRROR
    return gl_FrontFacing != (v_winding < 0.0);
#else
    return gl_FrontFacing;
#endif
}

const int STANDARD = 0, BASIC = 2; // TrMaterialKind

// The tangents come from how the position and the uv change across the screen. A map's green points up its image.
vec3 mapped_normal(vec3 normal) {
    vec3 across = cross(dFdy(v_position), normal), along = cross(normal, dFdx(v_position));
    vec3 tangent = normalize_or(across * dFdx(v_uv.x) + along * dFdy(v_uv.x), vec3(0.0));
    vec3 bitangent = -normalize_or(across * dFdx(v_uv.y) + along * dFdy(v_uv.y), vec3(0.0));
    vec3 mapped = texture(normal_map, v_uv).xyz * 2.0 - 1.0;
    return normalize_or(mat3(tangent, bitangent, normal) * (mapped * vec3(surface.zz, 1.0)), normal);
}

Point point_of(vec3 color) {
    Point point;
    point.position = v_position;
    point.to_eye = camera_back.w > 0.0 ? camera_back.xyz : normalize_or(-v_position, camera_back.xyz);
    vec3 face = normalize_or(cross(dFdx(v_position), dFdy(v_position)), point.to_eye);
    point.normal = point.unmapped_normal = normalize_or(faces_front() ? v_normal : -v_normal, face);
    point.color = color;
    point.shine = float(int(v_material.x) == STANDARD);
    point.metalness = v_material.y * point.shine;
    point.roughness = v_material.z;
    point.shadowed = v_material.w;
#if NORMAL_MAP
    point.normal = mapped_normal(point.normal);
#endif
#if METAL_ROUGH_MAP
    vec4 metal_rough = texture(metal_rough_map, v_uv);
    point.metalness *= metal_rough.b;
    point.roughness *= metal_rough.g;
#endif
    return point;
}

void main() {
    vec4 base = base_color();
    vec3 color = base.rgb;
#if LIT
    color = mix(lit(point_of(color)), color, bvec3(int(v_material.x) == BASIC));
#endif
#if EMISSIVE_MAP
    color += v_emissive.rgb * texture(emissive_map, v_uv).rgb;
#else
    color += v_emissive.rgb;
#endif
    o_color = vec4(linear_to_srgb(color), v_emissive.w * mix(1.0, min(base.a, 1.0), surface.y));
#if SHOW_NORMALS
    o_color.rgb = point_of(color).normal * 0.5 + 0.5;
#endif
#if CUTOUT
    if (is_hole()) { // it takes derivatives, so no pixel may have been discarded yet
        discard;
    }
#endif
#if JOINTS_MIRROR
    if (surface.w == (faces_front() ? 1.0 : -1.0)) {
        discard;
    }
#endif
}
#endif
