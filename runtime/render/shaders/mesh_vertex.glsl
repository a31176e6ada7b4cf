// TrVertex or TrModelVertex
layout(location = 0) in vec4 a_position; // w: the end of a capsule that it belongs to
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;

// TrInstance
layout(location = 6) in mat3x4 i_placement; // its columns are an affine matrix's rows, so it multiplies from the right
layout(location = 9) in vec4 i_color;
layout(location = 10) in vec4 i_emissive; // w: opacity
layout(location = 11) in vec4 i_material; // kind, metalness, roughness, whether it receives shadows
layout(location = 12) in vec3 i_shape;    // stretch, 0 for flat shading, first joint
layout(location = 13) in vec2 i_texture_repeat;

uniform mat4 caster_to_clip;
uniform highp sampler2D joints;

#if !CASTER
out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_emissive;
flat out vec4 v_material;
#endif
#if !CASTER || CUTOUT
out vec2 v_uv;
out vec4 v_color;
#endif

mat3x4 joint(float index) {
    int number = int(i_shape.z + index);
    ivec2 at = ivec2(3 * (number & 255), number >> 8);
    return mat3x4(texelFetch(joints, at, 0), texelFetch(joints, at + ivec2(1, 0), 0),
                  texelFetch(joints, at + ivec2(2, 0), 0));
}

// By cofactors rather than by an inverse, so that a shape scaled flat keeps its normals.
vec3 transform_normal(vec3 normal, mat3x4 matrix) {
    vec3 largest = max(max(abs(matrix[0].xyz), abs(matrix[1].xyz)), abs(matrix[2].xyz));
    mat3 m = mat3(matrix) / max(max(largest.x, largest.y), max(largest.z, 1e-30));
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return normalize_or(normal * cofactors, vec3(0.0)) * (dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
    vec3 position = a_position.xyz + vec3(0.0, a_position.w * i_shape.x, 0.0);
    vec3 normal = a_normal;
#if SKINNED
    mat3x4 skin = joint(a_joints.x) * a_weights.x + joint(a_joints.y) * a_weights.y + joint(a_joints.z) * a_weights.z +
                  joint(a_joints.w) * a_weights.w;
    position = vec4(position, 1.0) * skin;
    normal = transform_normal(normal, skin);
#endif
    position = vec4(position, 1.0) * i_placement;
#if !CASTER || CUTOUT
    v_uv = a_uv * i_texture_repeat;
    v_color = a_color * i_color;
#endif
#if CASTER
    gl_Position = caster_to_clip * vec4(position, 1.0);
#else
    v_position = position;
    v_normal = transform_normal(normal, i_placement) * i_shape.y;
    v_emissive = i_emissive;
    v_material = i_material;
    gl_Position = view_projection * vec4(position, 1.0);
#endif
}
