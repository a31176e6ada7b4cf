// A scene with one unseen triangle of everything that a level may come to show. Drawing it has every shader compiled,
// and also the code that a driver makes only at a first draw.
#ifndef TR_RENDER_REHEARSAL_H
#define TR_RENDER_REHEARSAL_H

#include "scene.h"

// All zeros is empty.
typedef struct TrRehearsal {
    TrScene scene;   // its `opaque` pass has all the batches
    unsigned lights; // the sorts that may come to shine, as features of a program
    int shadowed_suns;
    bool soft_dots;             // some emitter has no texture
    uint32_t particle_textures; // 0, 1, or 2 for several
    GLuint particle_texture;    // of any that has one
} TrRehearsal;

// Whether any of its classes has a direct light that may cast no shadow.
bool tr_game_has_plain_lights(const TrGame *game);

// Looks at the world's actors, at the defaults of every class whose assets are loaded, and at every loaded model. What
// they name is sent to the GPU.
void tr_rehearsal_gather(TrRehearsal *rehearsal, TrResources *resources, TrWorld *world);

#endif
