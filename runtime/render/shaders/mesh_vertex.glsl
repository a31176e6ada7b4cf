// TrVertex or TrModelVertex
layout(location = 0) in vec4 a_position; // w: the end of a capsule that it belongs to
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;
layout(location = 6) in vec4 a_tangent;
layout(location = 7) in vec4 a_second_third_uvs;
layout(location = 8) in vec2 a_fourth_uv;

// TrInstance
layout(location = 9) in mat3x4 i_placement; // TrMeshPlacement, or a model's TrMatrixRows
layout(location = 12) in vec3 i_color;
layout(location = 13) in vec4 i_emissive; // w: opacity
layout(location = 14) in vec4 i_finish;   // metalness, roughness; a mesh's texture repeat, or a model's alpha and first joint
layout(location = 15) in vec4 i_shading;  // TrShading

uniform mat4 caster_to_clip;
uniform sampler2D joints;        // the scene's, of three texels each; some hold morph weights instead
uniform sampler2D vertex_extras; // arrays by vertex, end to end: see model/vertex_extras.h
uniform ivec2 extra_counts;      // vertices, and further fours of joints
uniform vec4 map_places[12];     // a TrMapPlace for each map

#if !CASTER
out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_emissive;
flat out vec4 v_material;
flat out float v_fogged;
#endif
#if EMISSIVE_MAP
out vec2 v_emissive_uv;
#endif
#if METAL_ROUGH_MAP
out vec2 v_metal_rough_uv;
#endif
#if NORMAL_MAP
out vec2 v_normal_uv;
out vec4 v_tangent;
#endif
#if OCCLUSION_MAP
out vec2 v_occlusion_uv;
#endif
#if TRANSMISSION_MAP
out vec2 v_transmission_uv;
#endif
#if JOINTS_MIRROR
flat out float v_winding;
#endif
#if !CASTER || CUTOUT
out vec2 v_uv;
out vec4 v_color;
#endif

vec4 joint_texel(int number, int part) {
    return texelFetch(joints, ivec2(3 * (number & 255) + part, number >> 8), 0);
}

mat3x4 joint(int number) {
    return mat3x4(joint_texel(number, 0), joint_texel(number, 1), joint_texel(number, 2));
}

mat3x4 blend_joints(ivec4 numbers, vec4 weights) {
    return joint(numbers.x) * weights.x + joint(numbers.y) * weights.y + joint(numbers.z) * weights.z +
           joint(numbers.w) * weights.w;
}

vec4 extra(int array) {
    int at = array * extra_counts.x + gl_VertexID, width = max(textureSize(vertex_extras, 0).x, 1);
    return texelFetch(vertex_extras, ivec2(at % width, at / width), 0);
}

vec3 morph_offset(float array) {
    return array < 0.0 ? vec3(0.0) : extra(int(array)).xyz;
}

vec2 map_uv(int map) {
    vec4 to_u = map_places[2 * map], to_v = map_places[2 * map + 1];
    vec2 uv = to_u.w < 1.5 ? (to_u.w < 0.5 ? a_uv : a_second_third_uvs.xy)
                           : (to_u.w < 2.5 ? a_second_third_uvs.zw : a_fourth_uv);
    return vec3(uv, 1.0) * mat2x3(to_u.xyz, to_v.xyz);
}

vec4 transform_tangent(vec4 tangent, mat3x4 matrix, bool mirrored) {
    return vec4(normalize_or(tangent.xyz * mat3(matrix), vec3(0.0)), mirrored ? -tangent.w : tangent.w);
}

// By cofactors rather than by an inverse, so that a shape scaled flat keeps its normals.
vec3 transform_normal(vec3 normal, mat3x4 matrix, bool mirrored) {
    vec3 largest = max(max(abs(matrix[0].xyz), abs(matrix[1].xyz)), abs(matrix[2].xyz));
    mat3 m = mat3(matrix) / max(max(largest.x, largest.y), max(largest.z, 1e-30));
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return normalize_or(normal * cofactors, vec3(0.0)) * (mirrored ? -1.0 : 1.0);
}

bool mirrors(mat3x4 matrix) {
    return determinant(mat3(matrix)) < 0.0;
}

// As tr_transform_matrix. Its columns are an affine matrix's rows, so it multiplies from the right.
mat3x4 matrix_of(vec3 position, vec4 q, vec3 scale) {
    vec3 twice = 2.0 * q.xyz;
    vec3 squares = twice * q.xyz, mixed = twice.yzx * q.zxy, turned = twice * q.w;
    vec3 diagonal = 1.0 - (squares.yzx + squares.zxy), plus = mixed + turned, minus = mixed - turned;
    return mat3x4(vec4(vec3(diagonal.x, minus.z, plus.y) * scale, position.x),
                  vec4(vec3(plus.z, diagonal.y, minus.x) * scale, position.y),
                  vec4(vec3(minus.y, plus.x, diagonal.z) * scale, position.z));
}

vec3 srgb_to_linear(vec3 c) {
    return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThanEqual(c, vec3(0.04045)));
}

void main() {
    vec3 position = a_position.xyz;
#if MODEL
    mat3x4 placement = i_placement;
    bool mirrored = mirrors(placement);
    vec2 uv = map_uv(0);
    vec4 color = vec4(i_color, i_finish.z);
    vec3 emissive = i_emissive.rgb;
#else
    vec4 scale = i_placement[2];
    mat3x4 placement = matrix_of(i_placement[0].xyz, i_placement[1], scale.xyz);
    bool mirrored = scale.x < 0.0 ^^ scale.y < 0.0 ^^ scale.z < 0.0;
    position.y += scale.y == 0.0 ? 0.0 : a_position.w * scale.w / scale.y;
    vec2 uv = a_uv * i_finish.zw;
    vec4 color = vec4(srgb_to_linear(i_color), 1.0);
    vec3 emissive = srgb_to_linear(i_emissive.rgb);
#endif
    vec3 normal = a_normal;
    vec4 tangent = a_tangent;
    int first_joint = int(i_finish.w);
#if MORPHED
    // As add_morphs in model/model_shape.c lays them out.
    vec4 morphs = joint_texel(first_joint, 0);
    for (int i = 1; i <= int(morphs.x); i++) {
        vec4 morph = joint_texel(first_joint + i / 3, i % 3);
        position += morph.w * morph_offset(morph.x);
        normal += morph.w * morph_offset(morph.y);
        tangent.xyz += morph.w * morph_offset(morph.z);
    }
    first_joint += int(morphs.y);
#endif
#if SKINNED
    mat3x4 skin = blend_joints(first_joint + ivec4(a_joints), a_weights);
#if MORE_JOINTS
    for (int four = 0; four < extra_counts.y; four++) {
        skin += blend_joints(first_joint + ivec4(extra(2 * four)), extra(2 * four + 1));
    }
#endif
    position = vec4(position, 1.0) * skin;
    tangent = transform_tangent(tangent, skin, mirrors(skin));
    normal = transform_normal(normal, skin, mirrors(skin));
#if JOINTS_MIRROR
    v_winding = mirrors(skin) ? -1.0 : 1.0;
#endif
#endif
    position = vec4(position, 1.0) * placement;
#if !CASTER || CUTOUT
    v_uv = uv;
    v_color = a_color * color;
#endif
#if CASTER
    gl_Position = caster_to_clip * vec4(position, 1.0);
#else
    v_position = position;
    v_normal = transform_normal(normal, placement, mirrored) * i_shading.z;
    v_emissive = vec4(emissive, i_emissive.w);
    v_material = vec4(i_shading.x, i_finish.xy, i_shading.y);
    v_fogged = i_shading.w;
    gl_Position = view_projection * vec4(position, 1.0);
    gl_PointSize = 1.0;
#endif
#if EMISSIVE_MAP
    v_emissive_uv = map_uv(1);
#endif
#if METAL_ROUGH_MAP
    v_metal_rough_uv = map_uv(2);
#endif
#if NORMAL_MAP
    v_normal_uv = map_uv(3);
    v_tangent = transform_tangent(tangent, placement, mirrored);
#endif
#if OCCLUSION_MAP
    v_occlusion_uv = map_uv(4);
#endif
#if TRANSMISSION_MAP
    v_transmission_uv = map_uv(5);
#endif
}
