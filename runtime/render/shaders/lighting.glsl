// What a surface gives back of the frame's lights.

const float MIN_ROUGHNESS = 0.0525; // a sharper highlight would be smaller than a pixel
const float BOUNCE = 0.12;          // the share of direct light that the world is taken to throw back at a metal

struct Point {
    vec3 position, to_eye;
    vec3 normal, unmapped_normal;
    vec3 color;
    float metalness, roughness;
    float shine;    // 0 for a surface with no highlight
    float shadowed; // 0 for one that receives no shadows
    float open;     // the share of the light from all around that is not occluded
    float clear;    // the share of what it would scatter that passes through it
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

vec3 reflectance_of(Point point) {
    return mix(vec3(0.04), point.color, point.metalness);
}

vec3 matt_color(Point point) {
    return point.color * (1.0 - point.metalness) * (1.0 - point.clear);
}

vec3 reflected(Point point, vec3 to_light) {
    vec3 highlight =
        specular(point.normal, to_light, point.to_eye, reflectance_of(point), max(point.roughness, MIN_ROUGHNESS));
    return max(dot(point.normal, to_light), 0.0) * (matt_color(point) / PI + point.shine * highlight);
}

// A metal mirrors the ambient and hemisphere lights, and anything else scatters them. With no panorama, a metal also
// mirrors a dim sky that stands for the world which the `direct` light falls on, so that it is never black under it.
vec3 surrounding(Point point, vec3 direct) {
    vec3 mirror = reflect(-point.to_eye, point.normal);
    vec3 from = mix(point.normal, mirror, point.metalness * (1.0 - point.roughness));
    vec3 even = ambient.rgb + mat3(ambient_axes[0].rgb, ambient_axes[1].rgb, ambient_axes[2].rgb) * from;
    float polish = panorama_color.w > 0.0 ? 0.0 : 1.0 - square(point.roughness); // a rough one is all highlight
    vec3 bounced = direct * BOUNCE * polish * (1.0 + 0.6 * from.y);
    vec3 sum = (matt_color(point) * even + point.color * point.metalness * max(even, bounced)) / PI;
#if ENVIRONMENT
    float facing = clamp(dot(point.normal, point.to_eye), 0.0, 1.0);
    vec3 share = point.shine * mirrored_share(reflectance_of(point), point.roughness, facing);
    vec3 peak = normalize_or(mix(mirror, point.normal, square(point.roughness)), point.normal);
    sum += panorama_color.rgb * (share * mirrored_from(peak, point.roughness) +
                                 (1.0 - share) * matt_color(point) * scattered_from(point.normal));
#endif
    return sum * point.open;
}

// Any of the sorts of light that it is compiled for may be absent.
vec3 lit(Point point) {
    vec3 sum = vec3(0.0), direct = vec3(0.0);
    vec3 to_light;
#if SUN_SHADOWS
    // Suns are written out, and the loops test last, since a software renderer pays for a turn that it only starts.
    if (shadowed_suns_end > 0) {
        direct += lights[0].color.rgb;
        sum += lights[0].color.rgb * reflected(point, lights[0].direction.xyz) *
               mix(1.0, sun_shadow(0, point.position, point.unmapped_normal), point.shadowed);
    }
#endif
#if SECOND_SUN_SHADOWS
    if (shadowed_suns_end > 1) {
        direct += lights[1].color.rgb;
        sum += lights[1].color.rgb * reflected(point, lights[1].direction.xyz) *
               mix(1.0, sun_shadow(1, point.position, point.unmapped_normal), point.shadowed);
    }
#endif
#if SPOT_SHADOWS
    int spot = shadowed_suns_end;
    if (spot < shadowed_end) {
        do {
            vec3 light = incoming(lights[spot], point.position, to_light);
            direct += light;
            light *= mix(1.0, spot_shadow(spot, point.position, point.unmapped_normal, to_light), point.shadowed);
            sum += light * reflected(point, to_light);
        } while (++spot < shadowed_end);
    }
#endif
#if PLAIN_LIGHTS
    int plain = shadowed_end;
    if (plain < light_count) {
        do {
            vec3 light = incoming(lights[plain], point.position, to_light);
            direct += light;
            sum += light * reflected(point, to_light);
        } while (++plain < light_count);
    }
#endif
    return sum + surrounding(point, direct);
}
