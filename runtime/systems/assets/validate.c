#include "base/check.h"
#include "systems/assets/system.h"
#include "world/engine.h"

void tr_assets_validate(const TrEngine *engine) {
    const TrAssets *assets = tr_system_data(engine, &tr_assets_system);
    const TrGame *game = engine->game;
    TR_CHECK(assets->entries.count >= game->asset_count);
    for (size_t i = 0; i < assets->entries.count; i++) {
        const TrAssetEntry *entry = &assets->entries.items[i];
        TR_CHECK(entry->path && (i >= game->asset_count || entry->kind == (TrFileKind)game->assets[i].kind));
        TR_CHECK(!entry->data == !entry->serial && entry->serial <= assets->last_serial);
        // These marks last only for a change of level, a load or a restore.
        TR_CHECK(!entry->used && !entry->in_save);
    }
    for (uint32_t i = 0; i < assets->sound_count; i++) {
        TR_CHECK(!assets->sounds[i] || game->cues[i].file);
    }
}
