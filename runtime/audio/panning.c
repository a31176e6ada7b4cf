#include "audio/panning.h"

#include <math.h>

static const double MAX_GAIN = 1e6;
// A sound ahead is a little louder than one behind, which is all that two speakers can do to tell them apart.
static const float AHEAD_BONUS = 0.096F;
// The picture spans a narrow angle, so angles ahead are widened: a sound 60 degrees off is wholly on its side.
static const float WIDENING = 1.5F;

// In the listener's own space.
static vec3s direction_of(const TrVoiceSlot *voice, TrEars listener) {
    versors undo = {{-listener.rotation.x, -listener.rotation.y, -listener.rotation.z, listener.rotation.w}};
    vec3s offset = tr_quat_rotate(undo, glms_vec3_sub(voice->position, listener.position));
    float distance = glms_vec3_norm(offset);
    return voice->placed && isfinite(distance) && distance > 1e-4F ? glms_vec3_divs(offset, distance) : TR_FORWARD;
}

TrGains tr_pan(const TrVoiceSlot *voice, bool stereo, TrEars listener, double loudness) {
    float gain = loudness > 0 ? (float)fmin(loudness, MAX_GAIN) : 0;
    if (stereo && !voice->placed) {
        return (TrGains){{{gain, 0}, {0, gain}}};
    }
    vec3s direction = direction_of(voice, listener);
    float angle = atan2f(direction.x, -direction.z);
    angle = direction.z < 0 ? glm_clamp(angle * WIDENING, -GLM_PI_2f, GLM_PI_2f) : angle;
    float level = hypotf(direction.x, direction.z);
    float middle = 0.5F + AHEAD_BONUS * level * cosf(angle);
    float across = 0.5F * level * sinf(angle);
    float left = gain * fmaxf(middle - across, 0) / 2;
    float right = gain * fmaxf(middle + across, 0) / 2;
    return (TrGains){{{left, left}, {right, right}}};
}
