// TrVertex or TrModelVertex
layout(location = 0) in vec4 a_position; // w: the end of a capsule that it belongs to
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;

// TrInstance
layout(location = 6) in mat3x4 i_placement; // TrMeshPlacement, or a model's TrMatrixRows
layout(location = 9) in vec3 i_color;
layout(location = 10) in vec4 i_emissive; // w: opacity
layout(location = 11) in vec4 i_finish;   // metalness, roughness; a mesh's texture repeat, or a model's alpha and first joint
layout(location = 12) in vec4 i_shading;  // TrShading

uniform mat4 caster_to_clip;
uniform sampler2D joints;

#if !CASTER
out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_emissive;
flat out vec4 v_material;
#endif
#if JOINTS_MIRROR
flat out float v_winding;
#endif
#if !CASTER || CUTOUT
out vec2 v_uv;
out vec4 v_color;
#endif

mat3x4 joint(float index) {
    int number = int(i_finish.w + index);
    ivec2 at = ivec2(3 * (number & 255), number >> 8);
    return mat3x4(texelFetch(joints, at, 0), texelFetch(joints, at + ivec2(1, 0), 0),
                  texelFetch(joints, at + ivec2(2, 0), 0));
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
    vec2 uv = a_uv;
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
#if SKINNED
    mat3x4 skin = joint(a_joints.x) * a_weights.x + joint(a_joints.y) * a_weights.y + joint(a_joints.z) * a_weights.z +
                  joint(a_joints.w) * a_weights.w;
    position = vec4(position, 1.0) * skin;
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
    gl_Position = view_projection * vec4(position, 1.0);
#endif
}
