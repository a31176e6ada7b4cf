#include "live/spared_files.h"

#include "state/save/save.h"
#include "systems/storage/storage.h"

static void answer(void *engine, TrFileAccess access, const char *path, TrFileOutcome *outcome) {
    TrStorage *storage = tr_storage_of(engine);
    if (access == TR_FILE_READ) {
        *outcome = tr_storage_read(storage, TR_FOR_HOST, path, (TrFileGate){.limit = TR_SAVE_MAX_BYTES});
    } else if (access == TR_FILE_LIST) {
        *outcome = tr_storage_list(storage, TR_FOR_HOST, path, ".save");
    } else if (access == TR_FILE_FIND) {
        outcome->status = tr_storage_has(storage, TR_FOR_HOST, path) ? TR_FILE_OK : TR_FILE_MISSING;
    }
}

void tr_spare_files(TrEngine *engine, TrEngine *holder) {
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){.answer = answer, .user = holder});
}
