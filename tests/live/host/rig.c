#include "rig.h"

#include "live/merge/placements.h"
#include "object/path.h"
#include "os/disk.h"

#include <sys/socket.h>

Rig rig;
Controls controls;

// Only a program with the sanitizer has them.
__attribute__((weak)) void __lsan_disable(void);
__attribute__((weak)) void __lsan_enable(void);

static bool forgives_leaks;

void forgive_leaks(void) {
    if (__lsan_disable && !forgives_leaks) {
        __lsan_disable();
        forgives_leaks = true;
    }
}

void open_rig(char **flags) {
    static char *argv[16] = {"yard", "--headless"};
    int argc = 2;
    while (flags && *flags) {
        argv[argc++] = *flags++;
    }
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    controls = (Controls){0};
    rig = (Rig){.driver.socket = sockets[0]};
    setenv("TROUPE_LIVE_PATIENCE", "0.3", true);
    tr_live_open(&rig.live, sockets[1], argc, argv);
    tr_guard_remove();
    tr_live_pause(&rig.live, true);
}

// cmocka has handlers of its own, which it sets for each function that it runs.
static void turn(void) {
    tr_guard_install(0.3);
    tr_live_turn(&rig.live);
    tr_guard_remove();
}

int close_rig(void) {
    tr_driver_close(&rig.driver);
    json_decref(rig.answer);
    turn();
    tr_guard_install(0);
    int status = tr_live_finish(&rig.live);
    if (forgives_leaks) {
        __lsan_enable();
        forgives_leaks = false;
    }
    return status;
}

int start_before(void **state) {
    open_rig(NULL);
    return give("before") ? 0 : -1;
}

int stop(void **state) {
    return close_rig();
}

bool give_message(json_t *message) {
    const char *key = json_object_iter_key(json_object_iter(message));
    tr_driver_send(&rig.driver, key, json_incref(json_object_get(message, key)));
    json_decref(message);
    turn();
    json_decref(rig.answer);
    rig.answer = tr_driver_receive(&rig.driver);
    return json_object_get(rig.answer, "taken") != NULL;
}

bool give(const char *build) {
    static int count;
    char path[1024], copy[1024];
    (void)snprintf(path, sizeof path, "%s/%s.so", FILES, build);
    (void)snprintf(copy, sizeof copy, "%s/copy-%d.so", FILES, ++count);
    TrFileOutcome file = tr_disk_read(path, (TrFileGate){.limit = 1 << 28});
    FILE *stream = fopen(copy, "wb");
    assert_int_equal(fwrite(file.bytes, 1, file.size, stream), file.size);
    assert_int_equal(fclose(stream), 0);
    tr_file_outcome_free(&file);
    bool taken = give_message(json_pack("{ss}", "load", copy));
    assert_false(tr_disk_is_file(copy));
    return taken;
}

void run(int frames) {
    for (int i = 0; i < frames; i++) {
        tr_live_step(&rig.live);
    }
    turn();
}

void jump(void) {
    tr_engine_inject_key(engine(), TR_KEY_SPACE, true);
    tr_engine_inject_key(engine(), TR_KEY_SPACE, false);
    run(1);
}

void scrub(uint64_t moment) {
    tr_live_scrub(&rig.live, moment);
    run(0);
}

void run_again(void) {
    tr_live_run_again(&rig.live);
    run(0);
    assert_true(tr_live_timeline(&rig.live).repeating);
    run((int)(tr_live_timeline(&rig.live).last - tr_live_timeline(&rig.live).shown));
    assert_true(tr_live_timeline(&rig.live).paused && !tr_live_timeline(&rig.live).repeating);
}

TrActor *named(const char *name) {
    const TrLevelInfo *level = tr_open_level(engine());
    for (uint32_t row = 0; row < level->actor_count; row++) {
        if (level->actors[row].name && strcmp(level->names[level->actors[row].name - 1], name) == 0) {
            return tr_placed_actor(engine(), row);
        }
    }
    return NULL;
}

TrActor *first_of(const char *class_name) {
    const TrActorIndex *index = &engine()->world.actors;
    for (size_t row = 0; row < index->rows.count; row++) {
        TrActor *actor = index->rows.items[row];
        if (actor && actor->alive && strcmp(actor->tr_class->name.text, class_name) == 0) {
            return actor;
        }
    }
    return NULL;
}

void *field_of(const void *object, const char *path) {
    TrPathTarget target = {0};
    TrString why = {0};
    assert_non_null(object);
    if (!tr_path_find(object, path, &target, &why)) {
        fail_msg("%s", tr_str(why));
    }
    return target.value;
}

void set_by_hand(void *object, const char *path, int32_t value) {
    tr_live_changing_by_hand(&rig.live, object, path);
    INT(object, path) = value;
    tr_live_changed_by_hand(&rig.live, object, path);
}
