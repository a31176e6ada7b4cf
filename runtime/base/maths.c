// Worked in doubles, where no float can overflow or vanish when it is squared.
#include <troupe/maths.h>

#include <math.h>

// Below this cosine of the pitch, a float quaternion cannot tell yaw from roll.
static const double GIMBAL_LOCK = 1e-6;

vec3s tr_vec3_normalize(vec3s v) {
    double x = v.x, y = v.y, z = v.z;
    double length = sqrt(x * x + y * y + z * z);
    return length == 0 ? tr_vec3(0, 0, 0) : tr_vec3((float)(x / length), (float)(y / length), (float)(z / length));
}

static versors from_angles(double yaw, double pitch, double roll) {
    double sy = sin(yaw / 2), cy = cos(yaw / 2);
    double sp = sin(pitch / 2), cp = cos(pitch / 2);
    double sr = sin(roll / 2), cr = cos(roll / 2);
    return (versors){{(float)(cy * sp * cr + sy * cp * sr), (float)(sy * cp * cr - cy * sp * sr),
                      (float)(cy * cp * sr - sy * sp * cr), (float)(cy * cp * cr + sy * sp * sr)}};
}

versors tr_quat_from_euler(float yaw, float pitch, float roll) {
    return from_angles(yaw, pitch, roll);
}

vec3s tr_quat_to_euler(versors q) {
    double x = q.x, y = q.y, z = q.z, w = q.w;
    // Entries of the rotation matrix, in a form that the quaternion's length only scales.
    double sin_pitch = 2 * (w * x - y * z);
    double back_x = 2 * (x * z + w * y), back_z = w * w - x * x - y * y + z * z;
    double cos_pitch = sqrt(back_x * back_x + back_z * back_z);
    float pitch = (float)atan2(sin_pitch, cos_pitch);
    if (cos_pitch <= GIMBAL_LOCK * fabs(sin_pitch)) {
        return tr_vec3(pitch, (float)atan2(2 * (w * y - x * z), w * w + x * x - y * y - z * z), 0);
    }
    return tr_vec3(pitch, (float)atan2(back_x, back_z),
                   (float)atan2(2 * (x * y + w * z), w * w - x * x + y * y - z * z));
}

versors tr_quat_facing(vec3s direction) {
    double x = direction.x, y = direction.y, z = direction.z;
    double level = sqrt(x * x + z * z);
    if (level == 0 && y == 0) {
        return TR_QUAT_IDENTITY;
    }
    return from_angles(level == 0 ? 0 : atan2(-x, -z), atan2(y, level), 0);
}

versors tr_quat_slerp(versors a, versors b, float t) {
    double cosine = 0;
    for (int i = 0; i < 4; i++) {
        cosine += (double)a.raw[i] * b.raw[i];
    }
    double from = 1.0 - t, to = t;
    if (fabs(cosine) < 1 - 1e-6) {
        double angle = acos(fabs(cosine));
        from = sin(from * angle);
        to = sin(to * angle);
    }
    if (cosine < 0) {
        to = -to;
    }
    // Normalising stands in for the division by the angle's sine.
    double mix[4], squared = 0;
    for (int i = 0; i < 4; i++) {
        mix[i] = from * a.raw[i] + to * b.raw[i];
        squared += mix[i] * mix[i];
    }
    if (squared == 0) {
        return TR_QUAT_IDENTITY;
    }
    double length = sqrt(squared);
    return (versors){
        {(float)(mix[0] / length), (float)(mix[1] / length), (float)(mix[2] / length), (float)(mix[3] / length)}};
}

mat4s tr_transform_matrix(TrTransform transform) {
    float x = transform.rotation.x, y = transform.rotation.y, z = transform.rotation.z, w = transform.rotation.w;
    vec3s s = transform.scale, p = transform.position;
    return (mat4s){{
        {s.x * (1 - 2 * (y * y + z * z)), s.x * 2 * (x * y + w * z), s.x * 2 * (x * z - w * y), 0},
        {s.y * 2 * (x * y - w * z), s.y * (1 - 2 * (x * x + z * z)), s.y * 2 * (y * z + w * x), 0},
        {s.z * 2 * (x * z + w * y), s.z * 2 * (y * z - w * x), s.z * (1 - 2 * (x * x + y * y)), 0},
        {p.x, p.y, p.z, 1},
    }};
}
