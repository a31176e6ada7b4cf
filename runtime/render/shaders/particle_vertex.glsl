// Works out a particle from its number and its age. There are no attributes: particles/clouds.h describes the table.
uniform sampler2D table;
uniform ivec2 rows; // the first's texel, and how many
uniform vec3 right, up;

out vec2 v_corner;     // from -1 to 1
flat out vec4 v_color; // sRGB
flat out vec4 v_fog;   // added to the colour; w: how much of its alpha covers what is behind
flat out int v_slot;

const int TABLE_WIDTH = 2048, ROW_TEXELS = 6, LOOK_TEXELS = 6;
const int SPHERE = 1, DISC = 3; // TrEmitterShapeKind

vec4 texel(int at) {
    return texelFetch(table, ivec2(at % TABLE_WIDTH, at / TABLE_WIDTH), 0);
}

int row_of(int particle) {
    int low = 0;
    for (int count = rows.y; count > 1;) {
        int step = count / 2;
        low += int(texel(rows.x + (low + step) * ROW_TEXELS).x) <= particle ? step : 0;
        count -= step;
    }
    return rows.x + low * ROW_TEXELS;
}

// Three numbers from 0 to 1, of ten bits each, by MurmurHash3's finalizer.
vec3 chances(uint number, uint purpose) {
    uint bits = number * 0x9E3779B1u + purpose * 0x7F4A7C15u;
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    bits ^= bits >> 16;
    return (vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) + 0.5) / 1024.0;
}

vec3 turned(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Evenly over the cap round +Z whose rim has this cosine.
vec3 within_cone(vec2 chance, float cosine) {
    float z = mix(1.0, cosine, chance.x), angle = 2.0 * PI * chance.y;
    return vec3(sqrt(max(1.0 - z * z, 0.0)) * vec2(cos(angle), sin(angle)), z);
}

vec3 within_shape(int kind, vec3 chance) {
    if (kind == SPHERE) {
        return within_cone(chance.xy, -1.0) * pow(chance.z, 1.0 / 3.0);
    }
    return kind == DISC ? within_cone(vec2(1.0, chance.y), 0.0).xzy * sqrt(chance.z) : 2.0 * chance - 1.0;
}

// How far a unit of speed at birth, and a unit of acceleration, have taken it. The exact form cancels at low drag.
vec2 travel(float age, float drag) {
    float x = drag * age;
    if (x < 0.1) {
        return vec2(age * (1.0 - x / 2.0 + x * x / 6.0), age * age * (0.5 - x / 6.0 + x * x / 24.0));
    }
    float coasted = (1.0 - exp(-x)) / drag;
    return vec2(coasted, (age - coasted) / drag);
}

vec4 over_life(int first, int count, float lived) {
    float place = lived * float(count - 1);
    int before = int(place);
    return mix(texel(first + before), texel(first + min(before + 1, count - 1)), place - float(before));
}

// A picture between two frames is from before the latest births, whose ages are then below 0 by more than rounding.
const float ROUNDING = 1e-6;

void main() {
    int particle = gl_VertexID / 6, corner = gl_VertexID % 6, row = row_of(particle);
    vec4 key = texel(row), counts = texel(row + 5);
    int look = int(key.y), place = particle - int(key.x) + int(counts.x);
    uint number = (uint(key.z) << 16) + uint(key.w) + uint(place);
    float share = float(place) / max(counts.x + counts.y - 1.0, 1.0);
    vec4 birth = mix(texel(row + 1), texel(row + 2), share);
    vec4 flight = texel(look + 3), variation = texel(look + 4), finish = texel(look + 5);
    flight.xyz *= 1.0 - variation.xyz * chances(number, 0u);
    float age = max(birth.w, 0.0);

    v_corner = vec2(ivec2(0x16 >> corner, 0x34 >> corner) & 1) * 2.0 - 1.0;
    v_slot = int(counts.z);
    v_color = v_fog = vec4(0.0);
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (age >= flight.x || birth.w < -ROUNDING * (10.0 + texel(row + 1).w)) {
        return;
    }

    vec4 area = texel(look), gravity = texel(look + 2);
    vec3 heading = chances(number, 2u), twirl = chances(number, 3u);
    vec2 gone = travel(age, gravity.w);
    vec3 own = area.xyz * within_shape(int(area.w), chances(number, 1u)) +
               turned(texel(look + 1), within_cone(heading.xy, variation.w)) * flight.y * gone.x;
    vec3 center = birth.xyz + turned(normalize(mix(texel(row + 3), texel(row + 4), share)), own) + gravity.xyz * gone.y;

    float lived = age / flight.x;
    int colors = int(finish.x);
    float size = flight.z * over_life(look + LOOK_TEXELS + colors, int(finish.y), lived).x;
    float angle = flight.w > 0.0 ? 2.0 * PI * twirl.x + flight.w * (2.0 * twirl.y - 1.0) * age : 0.0;
    vec2 reach = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * v_corner * size / 2.0;
    gl_Position = view_projection * vec4(center + right * reach.x + up * reach.y, 1.0);

    // Fog takes light that is added away, and puts none in its place.
    float fog = finish.w * fog_at(center), covers = 1.0 - finish.z;
    v_color = over_life(look + LOOK_TEXELS, colors, lived) * vec4(vec3(1.0 - fog), 1.0);
    v_fog = vec4(fog_color.rgb * fog * covers, covers);
}
