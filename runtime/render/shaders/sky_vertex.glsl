// One triangle over the whole picture, behind everything.
uniform mat3 to_direction; // from a place in the picture, from -1 to 1 each way

out vec3 v_direction;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_direction = to_direction * vec3(corner, 1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
