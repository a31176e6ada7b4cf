// The decoded files of a game that is being edited. Each engine borrows them, so a new one decodes nothing again.
#ifndef TR_LIVE_LIBRARY_H
#define TR_LIVE_LIBRARY_H

#include "app/app.h"
#include "systems/assets/files.h"

typedef TR_ARRAY(char *) TrPaths;

typedef struct TrLibraryFile {
    TrFileKind kind;
    TrPaths paths; // its own, and then those that it names
    void *data;    // NULL if it has never loaded
    uint64_t serial;
    size_t users;
    bool outdated;  // another has taken its place
    TrString fault; // of an edit, which is still to be mended
} TrLibraryFile;

// It must stay at one address.
typedef struct TrLibrary {
    TrAssetLender lender;
    TrAssetFiles files;
    TrApp *app; // whose mixers must let go of a sound; or NULL
    TR_ARRAY(TrLibraryFile) items;
    uint64_t last_serial;
    bool in_edit; // a file that fails now has no event to report it
    TrString game_name, faults;
    uint64_t decodings; // a count of work, for tests
} TrLibrary;

void tr_library_init(TrLibrary *library, TrApp *app);
void tr_library_free(TrLibrary *library);

// For an engine that has loaded nothing, and follows `earlier`. Paths keep their numbers where they can.
void tr_library_serve(TrLibrary *library, TrEngine *engine, const TrEngine *earlier);

// Decodes again whatever is made from these files, and gives it to the engine. One that is broken stays as it was.
void tr_library_renew(TrLibrary *library, TrEngine *engine, const TrPaths *changed);

// A line for each file that an edit has left broken.
const char *tr_library_faults(TrLibrary *library, const TrEngine *engine);

#endif
