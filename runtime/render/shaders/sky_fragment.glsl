uniform sampler2D panorama;
uniform vec3 color;

in vec3 v_direction;

out vec4 fragment;

void main() {
    vec3 direction = normalize(v_direction);
    // The mipmap goes by the angle that a pixel spans, since the coordinates jump at the seam and race at the poles.
    float texels = length(dFdy(direction)) / PI * float(textureSize(panorama, 0).y);
    vec3 seen = textureLod(panorama, panorama_uv(direction), log2(max(texels, 1.0))).rgb;
    fragment = vec4(linear_to_srgb(color * seen), 1.0);
}
