uniform sampler2D color_map, emissive_map, metal_rough_map, normal_map, occlusion_map, transmission_map;
uniform vec4 surface; // alpha cutoff, whether the colour's alpha is blended, normal scale, the facing that is hidden
uniform vec3 finish;  // occlusion's strength, transmission, and 1 in the draw that tints what is behind glass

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
flat in float v_fogged;
#if EMISSIVE_MAP
in vec2 v_emissive_uv;
#endif
#if METAL_ROUGH_MAP
in vec2 v_metal_rough_uv;
#endif
#if NORMAL_MAP
in vec2 v_normal_uv;
in vec4 v_tangent; // zero if the model has none
#endif
#if OCCLUSION_MAP
in vec2 v_occlusion_uv;
#endif
#if TRANSMISSION_MAP
in vec2 v_transmission_uv;
#endif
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

#if NORMAL_MAP
// A map's red points along its image and its green up it. On a back face they turn over, as `normal` has.
vec3 mapped_normal(vec3 normal) {
    float side = faces_front() ? 1.0 : -1.0;
    mat2x3 moves = mat2x3(dFdx(v_position), dFdy(v_position));
    vec2 right = dFdx(v_normal_uv), up = dFdy(v_normal_uv);
    float turn = sign(right.x * up.y - right.y * up.x);
    bool given = dot(v_tangent.xyz, v_tangent.xyz) > 0.0;
    vec3 tangent = side * (given ? v_tangent.xyz : moves * vec2(up.y, -right.y) * turn);
    tangent = normalize_or(tangent - normal * dot(normal, tangent), vec3(0.0));
    vec3 bitangent = cross(normal, tangent);
    bitangent *= side * sign(given ? v_tangent.w : dot(bitangent, moves * vec2(up.x, -right.x) * turn));
    vec3 mapped = texture(normal_map, v_normal_uv).xyz * 2.0 - 1.0;
    return normalize_or(mat3(tangent, bitangent, normal) * (mapped * vec3(surface.zz, 1.0)), normal);
}
#endif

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
    vec4 metal_rough = texture(metal_rough_map, v_metal_rough_uv);
    point.metalness *= metal_rough.b;
    point.roughness *= metal_rough.g;
#endif
    point.open = 1.0;
#if OCCLUSION_MAP
    point.open = mix(1.0, texture(occlusion_map, v_occlusion_uv).r, finish.x);
#endif
    point.clear = 0.0;
#if GLASS
    point.clear = finish.y;
#endif
#if TRANSMISSION_MAP
    point.clear *= texture(transmission_map, v_transmission_uv).r;
#endif
    return point;
}

// Glass is drawn twice: first to multiply what is behind it, and then to add its own light. Colours are summed as
// sRGB, which gives too much, so that light hides some of what is behind as well.
vec4 as_glass(Point point, vec4 own, float fog) {
    float clear = point.clear * (1.0 - point.metalness);
    vec3 passed = linear_to_srgb(point.color * clear);
    vec3 added = own.a * mix(own.rgb, fog_color.rgb * (1.0 - passed), fog);
    float hidden = own.a * clear * (1.0 - fog) * max(max(own.r, own.g), own.b);
    return finish.z > 0.0 ? vec4(mix(vec3(1.0), passed, own.a), 1.0) : vec4(added, hidden);
}

void main() {
    vec4 base = base_color();
    Point point = point_of(base.rgb);
    vec3 color = base.rgb * (1.0 - point.clear);
#if LIT
    color = mix(lit(point), color, bvec3(int(v_material.x) == BASIC));
#endif
#if EMISSIVE_MAP
    color += v_emissive.rgb * texture(emissive_map, v_emissive_uv).rgb;
#else
    color += v_emissive.rgb;
#endif
    o_color = vec4(linear_to_srgb(color), v_emissive.w * mix(1.0, min(base.a, 1.0), surface.y));
#if SHOW_NORMALS
    o_color.rgb = point.normal * 0.5 + 0.5;
#elif GLASS
    o_color = as_glass(point, o_color, v_fogged * fog_at(v_position));
#else
    o_color.rgb = mix(o_color.rgb, fog_color.rgb, v_fogged * fog_at(v_position));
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
