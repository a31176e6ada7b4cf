flat in vec4 v_color; // sRGB, as the framebuffer is

out vec4 fragment;

void main() {
    fragment = v_color;
}
