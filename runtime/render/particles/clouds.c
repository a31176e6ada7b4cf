#include "render/particles/clouds.h"

#include <string.h>

void tr_clouds_clear(TrClouds *clouds) {
    clouds->seen.count = clouds->rows.count = clouds->table.count = clouds->draws.count = clouds->particles = 0;
}

void tr_clouds_free(TrClouds *clouds) {
    free(clouds->seen.items);
    free(clouds->rows.items);
    free(clouds->table.items);
    free(clouds->draws.items);
}

void tr_clouds_queue(const TrClouds *clouds, TrQueue *queue) {
    for (size_t i = 0; i < clouds->seen.count; i++) {
        const TrCloud *cloud = &clouds->seen.items[i];
        TrQueueGroup group = {.state.transparent = true, .layer = cloud->layer, .depth = cloud->depth};
        tr_queue_add(queue, tr_queue_add_group(queue, group), i);
    }
}

// Its slot in the draw, or the next free one, or TR_PARTICLE_TEXTURES if there is neither. The soft dot needs none.
static int slot_of(const TrParticleDraw *draw, GLuint texture) {
    uint32_t slot = 0;
    while (slot < draw->texture_count && draw->textures[slot] != texture) {
        slot++;
    }
    return texture ? (int)slot : -1;
}

static TrParticleDraw *draw_for(TrClouds *clouds, size_t batch, GLuint texture) {
    const TrParticleDraw *last = clouds->draws.count ? &clouds->draws.items[clouds->draws.count - 1] : NULL;
    if (!last || last->batch != batch || slot_of(last, texture) == TR_PARTICLE_TEXTURES) {
        TR_PUSH(clouds->draws, (TrParticleDraw){.batch = batch, .first_row = (uint32_t)clouds->table.count});
    }
    return &clouds->draws.items[clouds->draws.count - 1];
}

static void plan_cloud(TrClouds *clouds, size_t batch, const TrCloud *cloud) {
    enum { TEXELS = sizeof(TrParticleRow) / sizeof(vec4s) };
    TrParticleDraw *draw = draw_for(clouds, batch, cloud->texture);
    int slot = slot_of(draw, cloud->texture);
    if (slot == (int)draw->texture_count) {
        draw->textures[draw->texture_count++] = cloud->texture;
    }
    TR_RESERVE(clouds->table, clouds->table.count + (size_t)cloud->row_count * TEXELS);
    for (uint32_t i = 0; i < cloud->row_count; i++) {
        TrParticleRow row = clouds->rows.items[cloud->first_row + i];
        row.key.x = (float)draw->particles;
        row.counts.z = (float)slot;
        memcpy(&clouds->table.items[clouds->table.count], &row, sizeof row);
        clouds->table.count += TEXELS;
        draw->particles += (uint32_t)row.counts.y;
    }
    draw->row_count += cloud->row_count;
}

void tr_clouds_plan(TrClouds *clouds, TrQueue *queue, TrPass pass) {
    for (size_t i = pass.first; i < pass.first + pass.count; i++) {
        const TrBatch *batch = &queue->batches.items[i];
        for (uint32_t at = batch->first; tr_batch_is_clouds(batch) && at < batch->first + batch->count; at++) {
            plan_cloud(clouds, i, &clouds->seen.items[queue->drawn.items[at]]);
            queue->drawn.items[at] = 0;
        }
    }
}
