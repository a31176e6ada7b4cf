// What every stage starts with. Each is compiled as both `330 core` and `300 es`: write floats as floats, and take
// derivatives, as `texture` does, only where every pixel goes the same way.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DArrayShadow;
precision highp samplerCube;
#endif

const float PI = 3.14159265;

vec3 linear_to_srgb(vec3 c) {
    c = clamp(c, 0.0, 1.0);
    return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThanEqual(c, vec3(0.0031308)));
}

vec3 normalize_or(vec3 v, vec3 fallback) {
    float length_squared = dot(v, v);
    return length_squared > 1e-36 ? v * inversesqrt(length_squared) : fallback;
}

float square(float x) {
    return x * x;
}
