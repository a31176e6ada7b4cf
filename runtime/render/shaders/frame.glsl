// What a whole picture shares. Positions are relative to the camera, along the world's axes, so that a scene far
// from the origin keeps its precision.

struct Light {
    vec4 position;  // w: 0 for a directional light, which has none
    vec4 direction; // towards the light; w: where it ends, or 0
    vec4 color;     // linear, times the intensity; w: decay
    vec4 cone;      // cosines of the outer and inner angles; z: how far its shadows reach
};

// A sun has four maps, for ever farther from the camera; each vec4 holds a number for each. A spot light has one.
struct Shadow {
    mat4 to_light;
    vec4 ends;  // the distances from the camera at which the maps end
    vec4 scale; // with the offsets, from to_light's x and y to a map's
    vec4 offset_x;
    vec4 offset_y;
    vec4 layer; // x: of the first map
};

// TrFrameUniforms has the same layout.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec4 camera_back;  // w: 1 if orthographic
    Shadow shadows[MAX_SHADOWS]; // of the first lights
    mat3 to_panorama;
    vec4 panorama_color; // multiplies its light; w: the number of its last mipmap, or 0 if there is no panorama
    vec4 fog_color;      // sRGB; w: the most that it hides
    vec4 fog_growth;     // where it starts; then for each unit, how much linear fog grows, and exponential fog
    vec4 ambient;      // with ambient_axes, the sum of all ambient and hemisphere lights
    vec4 ambient_axes[3];
    Light lights[MAX_LIGHTS];
    int light_count;
    int shadowed_suns_end;
    int shadowed_end;
};

// The share of a place's colour that fog takes over.
float fog_at(vec3 position) {
    float range = camera_back.w > 0.0 ? -dot(position, camera_back.xyz) : length(position);
    range = max(range - fog_growth.x, 0.0);
    return fog_color.w * (1.0 - max(1.0 - range * fog_growth.y, 0.0) * exp(-range * fog_growth.z));
}
