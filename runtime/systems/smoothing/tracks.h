// What the smoothing system keeps.
#ifndef TR_SYSTEMS_SMOOTHING_TRACKS_H
#define TR_SYSTEMS_SMOOTHING_TRACKS_H

#include "systems/smoothing/motion.h"
#include "systems/smoothing/smoothing.h"
#include "systems/view/camera.h"

// Which pose of a component a track follows. Each node that a model has posed by hand counts on from TR_PART_DRIVE.
enum { TR_PART_OFFSET, TR_PART_EYE, TR_PART_DRIVE };

// It holds no pointer, since the host may change the world between a frame and its picture.
typedef struct TrTrack {
    uint64_t id;         // of the actor
    uint32_t order;      // of the component; 0 for the actor's own transform
    uint32_t part;       // tracks are in the order of these three
    uint32_t row, place; // where the actor is in the world, and the component in the actor
    TrMotion motion;
} TrTrack;

typedef TR_ARRAY(TrTrack) TrTracks;

typedef struct TrCameraTrack {
    uint64_t target; // the id of the actor that it follows, or 0
    TrProjection projection;
    TrMotion motion;
} TrCameraTrack;

// What a blend has written over.
typedef struct TrCovered {
    void *address;
    size_t size;
    unsigned char bytes[sizeof(TrTransform)];
} TrCovered;

typedef struct TrSmoothing {
    bool started;
    TrTracks tracks, earlier;
    TrCameraTrack camera; // the one that this machine shows
    uint64_t levels_opened;
    double engine_time, world_time; // at the last frame's end
    double delta, world_delta;      // of that frame; 0 after a restore or a change of level
    TR_ARRAY(uint64_t) teleported;  // ids, since then
    TR_ARRAY(TrCovered) covered;
    TR_ARRAY(TrActor *) family; // room to work in
} TrSmoothing;

static inline TrSmoothing *tr_smoothing_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_smoothing_system);
}

static inline TrTransform tr_arm_pose(const TrArmComponent *arm) {
    return (TrTransform){arm->eye, arm->aim, tr_vec3(arm->fov, 1, 1)};
}

#endif
