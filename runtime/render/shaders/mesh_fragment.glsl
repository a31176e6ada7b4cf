in vec3 v_position;
in vec3 v_normal; // zero for flat shading
flat in vec4 v_color;
flat in vec3 v_emissive;
flat in vec3 v_surface;

out vec4 o_color;

const float PI = 3.14159265;
const int STANDARD = 0, BASIC = 2; // TrMaterialKind
const float MIN_ROUGHNESS = 0.0525; // a sharper highlight would be smaller than a pixel

// What reaches this point from a light, and from where.
vec3 incoming(Light light, out vec3 to_light) {
    to_light = light.direction.xyz;
    if (light.position.w == 0.0) {
        return light.color.rgb;
    }
    vec3 offset = light.position.xyz - v_position;
    float range = max(length(offset), 1e-6);
    to_light = offset / range;
    float falloff = 1.0 / max(pow(range, light.color.w), 0.01);
    if (light.direction.w > 0.0) {
        float window = clamp(1.0 - pow(range / light.direction.w, 4.0), 0.0, 1.0);
        falloff *= window * window;
    }
    return light.color.rgb * falloff * smoothstep(light.cone.x, light.cone.y, dot(to_light, light.direction.xyz));
}

// GGX distribution, height-correlated Smith visibility and Schlick's Fresnel term.
vec3 specular(vec3 normal, vec3 to_light, vec3 to_eye, vec3 reflectance, float roughness) {
    vec3 halfway = normalize_or(to_light + to_eye, normal);
    float nl = max(dot(normal, to_light), 0.0);
    float nv = max(dot(normal, to_eye), 0.0);
    float nh = clamp(dot(normal, halfway), 0.0, 1.0);
    float a2 = pow(roughness, 4.0);
    float spread = nh * nh * (a2 - 1.0) + 1.0;
    float visibility = 0.5 / max(nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)), 1e-6);
    vec3 fresnel = mix(reflectance, vec3(1.0), pow(clamp(1.0 - dot(to_eye, halfway), 0.0, 1.0), 5.0));
    return fresnel * visibility * a2 / (PI * spread * spread);
}

vec3 lit(vec3 normal, vec3 to_eye, bool standard) {
    float metalness = standard ? v_surface.y : 0.0;
    vec3 diffuse = v_color.rgb * (1.0 - metalness) / PI;
    vec3 reflectance = mix(vec3(0.04), v_color.rgb, metalness);
    float roughness = max(v_surface.z, MIN_ROUGHNESS);

    vec3 sum = diffuse * (ambient.rgb + mat3(ambient_axes[0].rgb, ambient_axes[1].rgb, ambient_axes[2].rgb) * normal);
    for (int i = 0; i < light_count; i++) {
        vec3 to_light;
        vec3 irradiance = incoming(lights[i], to_light);
        irradiance *= max(dot(normal, to_light), 0.0);
        sum += irradiance * (standard ? diffuse + specular(normal, to_light, to_eye, reflectance, roughness) : diffuse);
    }
    return sum;
}

void main() {
    vec3 to_eye = camera_back.w > 0.0 ? camera_back.xyz : normalize_or(-v_position, camera_back.xyz);
    vec3 face = normalize_or(cross(dFdx(v_position), dFdy(v_position)), to_eye);
    vec3 normal = normalize_or(gl_FrontFacing ? v_normal : -v_normal, face);
    int kind = int(v_surface.x);
    vec3 color = kind == BASIC ? v_color.rgb : lit(normal, to_eye, kind == STANDARD);
    o_color = vec4(linear_to_srgb(color + v_emissive), v_color.a);
}
