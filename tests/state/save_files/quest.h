// A game with two levels, whose files lie in a folder that each test has to itself.
#ifndef QUEST_H
#define QUEST_H

#include "quest.gen.h"
#include "support/test.h"

#include <string.h>

#define SLOT "user://slot.save"
#define assert_contains(text, part) assert_non_null(strstr(text, part))

typedef enum Farewell { SAVES_NEVER, SAVES_IN_WORLD_CLOSING, SAVES_IN_SHUTDOWN } Farewell;

typedef struct Quest {
    TrEngine *engine;
    char folder[32];
    Farewell farewell;
} Quest;

int quest_set_up(void **state);
int quest_tear_down(void **state);

// Destroys the engine, and makes another that has not started.
TrEngine *quest_restart(Quest *quest);

// In the test's folder. Each is good until the next call; a file that is not there reads as "".
const char *quest_path(const Quest *quest, const char *name);
const char *quest_read(const Quest *quest, const char *name);
void quest_write(const Quest *quest, const char *name, const char *text);

#define PROFILE(engine) tr_cast(Profile, tr_engine_instance(engine))
#define HERO(engine) tr_world_find(tr_engine_world(engine), Hero)
#define LEVEL(engine) tr_world_level(tr_engine_world(engine))

FIXTURE(quest, quest_set_up, quest_tear_down);

#endif
