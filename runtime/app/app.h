// A run of a game, from its flags to its exit status. The host owns the loop: it calls start, then turn for as long as
// that gives true, and then finish.
#ifndef TR_APP_APP_H
#define TR_APP_APP_H

#include "app/asset_log.h"
#include "app/audio_file.h"
#include "app/display.h"
#include "app/flag_files.h"
#include "app/net/netplay.h"
#include "app/script.h"
#include "app/video.h"
#include "audio/audio.h"
#include "engine/pacer.h"
#include "net/sync/sync_test.h"

typedef enum TrExitStatus {
    TR_EXIT_OK = 0,
    TR_EXIT_FAILED = 1,
    TR_EXIT_USAGE = 2,
    TR_EXIT_INTERRUPTED = 130
} TrExitStatus;

// It must stay at one address from start to finish.
struct TrApp {
    const TrGame *game;
    TrEngine *engine; // the other parts are handed it on each call, and never keep it
    TrFlags flags;
    TrFlagFiles files;
    TrScript script;
    TrDisplay *display;
    TrAudio *audio;
    TrOverlay overlay;
    TrVideo video;
    TrAudioFile audio_file;
    TrAssetLog asset_log;
    TrSyncTest *sync_test;
    TrPacer pacer;
    double fraction;     // how far the next picture is from the frame before the last to the last
    double replay_delta; // of the last frame that a window replayed
    TrNetplay net;
    uint64_t loaded_frame;          // the frame of the save that the run started from, or 0
    double frame_began, turn_began; // in the host's seconds
    double replay_due;              // the seconds of the recording that a window should have shown
    double rest;                    // the seconds that the host should let pass before the next turn
    bool started;                   // the game has begun, so there are results to write
    bool last_frame_failed;
    TrExitStatus status;
};

// Reads the flags, opens the devices and starts the game. False if there is nothing to run, as after --help or an
// error.
bool tr_app_start(TrApp *app, const TrGame *game, int argc, char **argv);

// The same in two steps, of which the first runs no game code.
bool tr_app_open(TrApp *app, const TrGame *game, int argc, char **argv);
bool tr_app_begin(TrApp *app);

// Runs one frame when headless. In a window, runs the frames that are due and draws. It never sleeps: see `rest`.
// False once the run is over.
bool tr_app_turn(TrApp *app);

// Writes the files that the flags ask for, frees everything, and gives the exit status. Call it after a failed start
// too.
int tr_app_finish(TrApp *app);

// False once the game has quit, or --frames or the replay has run out.
bool tr_app_frames_remain(const TrApp *app);

#endif
