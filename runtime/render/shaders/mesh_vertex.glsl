// TrVertex
layout(location = 0) in vec4 a_position; // w: the end of a capsule that it belongs to
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;

// TrInstance
layout(location = 3) in vec4 i_position; // w: stretch
layout(location = 4) in vec4 i_rotation;
layout(location = 5) in vec4 i_scale; // w: 0 for flat shading
layout(location = 6) in vec4 i_color;
layout(location = 7) in vec3 i_emissive;
layout(location = 8) in vec3 i_surface; // material kind, metalness, roughness

out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_color;
flat out vec3 v_emissive;
flat out vec3 v_surface;

vec3 rotate(vec4 q, vec3 v) {
    vec3 t = 2.0 * cross(q.xyz, v);
    return v + q.w * t + cross(q.xyz, t);
}

// By cofactors rather than by dividing, so that a shape scaled flat keeps its normals.
vec3 scale_normal(vec3 normal, vec3 scale) {
    vec3 s = normalize_or(scale, vec3(1.0));
    return normalize_or(normal * s.yxx * s.zzy, vec3(0.0)) * (s.x * s.y * s.z < 0.0 ? -1.0 : 1.0);
}

void main() {
    vec3 local = a_position.xyz + vec3(0.0, a_position.w * i_position.w, 0.0);
    v_position = i_position.xyz + rotate(i_rotation, local * i_scale.xyz);
    v_normal = rotate(i_rotation, scale_normal(a_normal, i_scale.xyz)) * i_scale.w;
    v_color = vec4(srgb_to_linear(i_color.rgb), i_color.a);
    v_emissive = srgb_to_linear(i_emissive);
    v_surface = i_surface;
    gl_Position = view_projection * vec4(v_position, 1.0);
}
