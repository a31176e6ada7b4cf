// cglm alone: the functions that it has SIMD for, and some that call the maths library.
#include "sums.h"

#include <cglm/struct.h>

uint64_t sum_vectors(uint64_t sum, double a, double b) {
    float x = (float)a, y = (float)b;
    vec3s axis = {{x, y, 0.3f}};
    vec4s point = {{y, x, x * y, 1.7f}};
    versors turn = glms_quatv(x * 6, axis), other = glms_quat(y * 6, 0.2f, x, y);
    mat4s model = glms_rotate(glms_translate_make(axis), y * 6, axis);
    mat4s both = glms_mat4_mul(glms_perspective(0.5f + x, 1.5f, 0.1f, 90), model);

    const mat4s matrices[] = {both, glms_mat4_inv(both), glms_euler_xyz(axis), glms_quat_mat4(turn)};
    const versors turns[] = {glms_quat_mul(turn, other), glms_quat_slerp(turn, other, y), glms_quat_normalize(other)};
    const vec4s points[] = {glms_mat4_mulv(both, point), glms_vec4_normalize(point)};
    const float numbers[] = {glms_mat4_det(both), glms_vec4_dot(point, points[0]), glm_ease_elast_out(x),
                             glms_vec3_angle(axis, glms_vec3(point))};
    sum = fold(fold(sum, matrices, sizeof matrices), turns, sizeof turns);
    return fold(fold(sum, points, sizeof points), numbers, sizeof numbers);
}
