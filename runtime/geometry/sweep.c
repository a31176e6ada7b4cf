#include "geometry/mesh.h"

TrVector tr_upmost_box_face(const TrSolid *box, TrVector normal) {
    TrVector cosines = tr_into_axes(box->axes, normal), best = tr_vector(0, -INFINITY, 0);
    for (int i = 0; i < 3; i++) {
        TrVector face = tr_times(tr_widen(box->axes[i]), cosines.at[i] < 0 ? -1 : 1);
        if (fabs(cosines.at[i]) > TR_FACING && face.y > best.y) {
            best = face;
        }
    }
    return best;
}

bool tr_solid_sweep(const TrSolid *mover, vec3s direction, float max_distance, const TrSolid *target,
                    TrImpact *impact) {
    if (mover->kind == TR_SOLID_MESH || !tr_is_cast(tr_widen(direction), max_distance)) {
        return false;
    }
    bool base_moves = tr_is_base(mover, target), met;
    const TrSolid *base = base_moves ? mover : target;
    TrMotion motion = tr_motion(mover, tr_widen(direction), max_distance, target, base);
    TrMeeting meeting;
    if (target->kind == TR_SOLID_MESH) {
        met = tr_mesh_first_meeting(target, mover, &motion, &meeting);
    } else {
        TrCore base_core, other_core;
        tr_core_of_base(&base_core, base);
        tr_core_in_frame(&other_core, base_moves ? target : mover, base);
        met = tr_cores_meet(&base_core, &other_core, &motion, &meeting);
    }
    if (!met || !tr_is_in_range(meeting.distance, max_distance)) {
        return false;
    }
    // Beside an enormous shape the gap is mostly rounding error, so the overlap test decides whether the sweep starts
    // inside.
    if (meeting.started_inside && !tr_solids_intersect(mover, target, &(TrPenetration){.depth = 0})) {
        return false;
    }

    if (base_moves) {
        meeting.gap.point = tr_along(meeting.gap.point, motion.direction, -meeting.distance);
    }
    TrPenetration contact = tr_gap_penetration(&meeting.gap, base, !base_moves);
    *impact = (TrImpact){
        .distance = (float)meeting.distance,
        .point = contact.point,
        .normal = contact.normal,
        .face_normal = contact.normal,
        .started_inside = meeting.started_inside,
        .depth = meeting.started_inside ? contact.depth : 0,
    };
    if (target->kind == TR_SOLID_BOX) {
        impact->face_normal = tr_narrow(tr_upmost_box_face(target, tr_widen(contact.normal)));
    } else if (target->kind == TR_SOLID_MESH) {
        impact->face_normal = tr_narrow(tr_mesh_upmost_face(target, mover, &motion, &meeting.gap));
    }
    return true;
}
