// Turns the table of voices into a plan. The table may have been rewound, loaded or run again since it was last seen.
#ifndef TR_AUDIO_PLANNER_H
#define TR_AUDIO_PLANNER_H

#include "audio/mixer.h"
#include "engine/runner.h"

// A voice that was heard and has left the table, which a rollback may bring back.
typedef struct TrGoneVoice {
    uint64_t frame; // in which it began
    TrCue cue;
} TrGoneVoice;

enum { TR_GONE_VOICES = 64 };

// All zeros has seen nothing.
typedef struct TrPlanner {
    TrPlan plan;
    TrVoiceSlot voices[TR_MAX_VOICES]; // by part, as each was last seen
    uint64_t frame;                    // the engine's, then
    TrElapsed elapsed;
    uint64_t rollbacks;
    bool orphans[TR_MAX_VOICES]; // by part: a rollback has taken its voice, which may yet start a little later
    TrGoneVoice gone[TR_GONE_VOICES];
    size_t gone_count; // ever
    uint64_t last_take;
    TrSoundData *synthesised; // by cue
    uint32_t cue_count;
} TrPlanner;

// With `afresh`, every voice starts again from where the table has it.
void tr_planner_update(TrPlanner *planner, const TrEngine *engine, bool afresh);

// The engine runs another version of the game. Voices go on, unless their cue has changed.
void tr_planner_change_game(TrPlanner *planner, TrMixer *mixer, const TrGame *earlier, const TrEngine *engine);

void tr_planner_free(TrPlanner *planner);

#endif
