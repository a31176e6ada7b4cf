#include "quest.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

void profile_initialize_impl(Profile *self) {
    tr_engine_load_instance(self->engine);
    tr_engine_keep_history(self->engine, 16);
}

static void say_farewell(Profile *self, Farewell moment) {
    if (((Quest *)tr_engine_user(self->engine))->farewell == moment) {
        self->chapter = 9;
        tr_engine_request_save(self->engine, SLOT);
    }
}

void profile_world_closing_impl(Profile *self, TrWorld *world) {
    (void)world;
    say_farewell(self, SAVES_IN_WORLD_CLOSING);
}

void profile_shutdown_impl(Profile *self) {
    say_farewell(self, SAVES_IN_SHUTDOWN);
}

void hero_tick_impl(Hero *self, float dt) {
    (void)dt;
    self->gold++;
    if (self->loads) {
        tr_engine_request_load(self->engine, SLOT);
    }
    if (self->cursed) {
        self->cursed = false;
        tr_fail(self, "the curse strikes");
    }
}

void hero_end_play_impl(Hero *self, TrEndPlayReason reason) {
    (void)reason;
    if (self->saves_as_it_ends) {
        tr_engine_request_save(self->engine, SLOT);
    }
}

TrEngine *quest_restart(Quest *quest) {
    tr_engine_destroy(quest->engine);
    quest->farewell = SAVES_NEVER;
    return quest->engine = tr_engine_create(&quest_game, .user = quest, .user_folder = quest->folder);
}

int quest_set_up(void **state) {
    Quest *quest = *state = test_malloc(sizeof *quest);
    *quest = (Quest){.folder = "quest-XXXXXX"};
    return !mkdtemp(quest->folder) || !tr_engine_initialize(quest_restart(quest));
}

int quest_tear_down(void **state) {
    Quest *quest = *state;
    tr_engine_destroy(quest->engine);
    DIR *folder = opendir(quest->folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        (void)remove(quest_path(quest, entry->d_name));
    }
    closedir(folder);
    int status = remove(quest->folder);
    test_free(quest);
    return status;
}

const char *quest_path(const Quest *quest, const char *name) {
    static char path[300];
    (void)snprintf(path, sizeof path, "%s/%s", quest->folder, name);
    return path;
}

const char *quest_read(const Quest *quest, const char *name) {
    static char text[1 << 15];
    FILE *file = fopen(quest_path(quest, name), "rb");
    size_t size = file ? fread(text, 1, sizeof text - 1, file) : 0;
    for (size_t i = 0; i < size; i++) {
        text[i] = text[i] ? text[i] : ' ';
    }
    text[size] = '\0';
    assert_true(!file || fclose(file) == 0);
    return text;
}

void quest_write(const Quest *quest, const char *name, const char *text) {
    FILE *file = fopen(quest_path(quest, name), "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}
