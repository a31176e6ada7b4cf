// What a surface gives back of the frame's lights.

const float PI = 3.14159265;
const float MIN_ROUGHNESS = 0.0525; // a sharper highlight would be smaller than a pixel

struct Point {
    vec3 position, to_eye;
    vec3 normal, unmapped_normal;
    vec3 color;
    float metalness, roughness;
    float shine;    // 0 for a surface with no highlight
    float shadowed; // 0 for one that receives no shadows
};

// What reaches a position from a light, and from where.
vec3 incoming(Light light, vec3 position, out vec3 to_light) {
    to_light = light.direction.xyz;
    if (light.position.w == 0.0) {
        return light.color.rgb;
    }
    vec3 offset = light.position.xyz - position;
    float range = max(length(offset), 1e-6);
    to_light = offset / range;
    float falloff = 1.0 / max(pow(range, light.color.w), 0.01);
    if (light.direction.w > 0.0) {
        float window = clamp(1.0 - square(square(range / light.direction.w)), 0.0, 1.0);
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
    float a2 = square(square(roughness));
    float spread = nh * nh * (a2 - 1.0) + 1.0;
    float visibility = 0.5 / max(nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)), 1e-6);
    float grazing = clamp(1.0 - dot(to_eye, halfway), 0.0, 1.0);
    vec3 fresnel = mix(reflectance, vec3(1.0), grazing * square(square(grazing)));
    return fresnel * visibility * a2 / (PI * spread * spread);
}

vec3 reflected(Point point, vec3 to_light) {
    vec3 reflectance = mix(vec3(0.04), point.color, point.metalness);
    vec3 highlight = specular(point.normal, to_light, point.to_eye, reflectance, max(point.roughness, MIN_ROUGHNESS));
    vec3 diffuse = point.color * (1.0 - point.metalness) / PI;
    return max(dot(point.normal, to_light), 0.0) * (diffuse + point.shine * highlight);
}

// A metal mirrors the ambient and hemisphere lights, and anything else scatters them.
vec3 surrounding(Point point) {
    vec3 from = mix(point.normal, reflect(-point.to_eye, point.normal), point.metalness * (1.0 - point.roughness));
    mat3 axes = mat3(ambient_axes[0].rgb, ambient_axes[1].rgb, ambient_axes[2].rgb);
    return point.color / PI * (ambient.rgb + axes * from);
}

vec3 lit(Point point) {
    vec3 sum = surrounding(point);
    vec3 to_light;
#if SUN_SHADOWS
    // Suns are written out, and the loops test last, since a software renderer pays for a turn that it only starts.
    sum += lights[0].color.rgb * reflected(point, lights[0].direction.xyz) *
           mix(1.0, sun_shadow(0, point.position, point.unmapped_normal), point.shadowed);
#endif
#if SECOND_SUN_SHADOWS
    sum += lights[1].color.rgb * reflected(point, lights[1].direction.xyz) *
           mix(1.0, sun_shadow(1, point.position, point.unmapped_normal), point.shadowed);
#endif
#if SPOT_SHADOWS
    int spot = shadowed_suns_end;
    do {
        vec3 light = incoming(lights[spot], point.position, to_light);
        light *= mix(1.0, spot_shadow(spot, point.position, point.unmapped_normal, to_light), point.shadowed);
        sum += light * reflected(point, to_light);
    } while (++spot < shadowed_end);
#endif
#if PLAIN_LIGHTS
    int plain = shadowed_end;
    do {
        vec3 light = incoming(lights[plain], point.position, to_light);
        sum += light * reflected(point, to_light);
    } while (++plain < light_count);
#endif
    return sum;
}
