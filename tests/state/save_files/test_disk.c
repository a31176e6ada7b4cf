// A save on a real disk, where things go wrong. Each test has a folder of its own, and a save of frame 1 in it.

#include "diary.gen.h"

#include <troupe/save.h>

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

#define SAVE "game.save"

static char folder[32];
static TrEngine *engine;

static int count_files(bool removing) {
    int count = 0;
    DIR *listing = opendir(".");
    assert_non_null(listing);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            count++;
            assert_true(!removing || remove(entry->d_name) == 0);
        }
    }
    assert_true(listing && closedir(listing) == 0);
    return count;
}

static int start(void **state) {
    (void)state;
    (void)snprintf(folder, sizeof folder, "disk-XXXXXX");
    engine = tr_engine_create(&diary_game);
    return !(mkdtemp(folder) && chdir(folder) == 0 && tr_engine_initialize(engine) && tr_engine_advance(engine, 1) &&
             tr_engine_save(engine, SAVE) && tr_engine_advance(engine, 1));
}

static int stop(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    count_files(true);
    return chdir("..") || rmdir(folder);
}

FIXTURE(diary, start, stop);

// In an engine that has not been initialized. 0 if the file is refused.
static uint64_t frame_in(const char *path) {
    TrEngine *fresh = tr_engine_create(&diary_game);
    uint64_t frame = tr_engine_load(fresh, path) && tr_engine_advance(fresh, 1) ? tr_engine_frame(fresh) - 1 : 0;
    tr_engine_destroy(fresh);
    return frame;
}

static bool cause_has(const char *part) {
    return strstr(tr_engine_save_result(engine).cause, part) != NULL;
}

static int wait_for(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void die(int number) {
    (void)number;
    (void)raise(SIGKILL);
}

// Saves in a child for which the disk is full after 100 bytes. Gives its status, which is 0 if the save was refused.
static int save_with_little_room(void (*when_full)(int)) {
    pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit(tr_engine_save(engine, SAVE) || !cause_has(SAVE ": File too large"));
    }
    return wait_for(child);
}

TEST(a_full_disk_leaves_the_old_save_and_nothing_else, diary) {
    assert_int_equal(save_with_little_room(SIG_IGN), 0);
    assert_int_equal(frame_in(SAVE), 1);
    assert_int_equal(count_files(false), 1);
}

TEST(kills_leave_the_old_save_and_one_file_that_the_next_save_removes, diary) {
    for (int i = 0; i < 3; i++) {
        int status = save_with_little_room(die);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_int_equal(frame_in(SAVE), 1);
        assert_int_equal(count_files(false), 2);
    }
    assert_true(tr_engine_save(engine, SAVE));
    assert_int_equal(frame_in(SAVE), 2);
    assert_int_equal(count_files(false), 1);
}

TEST(rival_writers_never_leave_a_mixture, diary) {
    enum { WRITERS = 4, ROUNDS = 25 };
    pid_t children[WRITERS];
    for (int i = 0; i < WRITERS; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            bool whole = true;
            for (int round = 0; whole && round < ROUNDS; round++) {
                whole = tr_engine_advance(engine, (uint64_t)i) && tr_engine_save(engine, SAVE) && frame_in(SAVE) > 0;
            }
            _exit(!whole);
        }
    }
    for (int i = 0; i < WRITERS; i++) {
        assert_int_equal(wait_for(children[i]), 0);
    }
    assert_int_equal(count_files(false), 1);
}

TEST(links_are_followed_even_to_a_new_file, diary) {
    struct stat status;
    assert_int_equal(symlink(SAVE, "near") || symlink("near", "far") || symlink("new.save", "dangling"), 0);
    assert_true(tr_engine_save(engine, "./far") && tr_engine_save(engine, "dangling"));
    assert_true(lstat("far", &status) == 0 && S_ISLNK(status.st_mode));
    assert_int_equal(frame_in(SAVE), 2);
    assert_int_equal(frame_in("new.save"), 2);
}

TEST(permissions_are_kept, diary) {
    struct stat status;
    assert_int_equal(chmod(SAVE, 0640), 0);
    assert_true(tr_engine_save(engine, SAVE));
    assert_true(stat(SAVE, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_int_equal(chmod(SAVE, 0440), 0);
    assert_int_equal(tr_engine_save(engine, SAVE), geteuid() == 0);
}

TEST(a_pipe_neither_hangs_the_game_nor_is_replaced, diary) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_false(tr_engine_save(engine, "pipe"));
    assert_false(tr_engine_load(engine, "pipe"));
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char first = 0;
    assert_true(tr_engine_save(engine, "pipe"));
    assert_true(reader >= 0 && read(reader, &first, 1) == 1 && first == '{' && close(reader) == 0);
}

TEST(a_bad_place_is_named_with_its_cause, diary) {
    assert_int_equal(mkdir("folder", 0700) || symlink("loop", "loop"), 0);
    assert_true(!tr_engine_save(engine, "folder") && cause_has("cannot save folder: Is a directory"));
    assert_true(!tr_engine_load(engine, "folder") && cause_has("cannot load folder: Is a directory"));
    assert_true(!tr_engine_save(engine, "none/a.save") && cause_has("none/a.save: there is no such folder"));
    assert_true(!tr_engine_save(engine, "loop") && cause_has("symbolic links"));
    assert_int_equal(count_files(false), 3);
}

TEST(the_longest_name_will_do, diary) {
    char name[256] = "";
    memset(name, 'a', sizeof name - 1);
    assert_true(tr_engine_save(engine, name));
    assert_int_equal(frame_in(name), 2);
}

TEST(a_huge_file_is_refused, diary) {
    assert_int_equal(truncate(SAVE, ((off_t)1 << 30) + 1), 0);
    assert_true(!tr_engine_load(engine, SAVE) && cause_has("limit of 1024 MiB"));
    assert_int_equal(tr_engine_frame(engine), 2);
}

TEST(a_host_can_set_the_users_folder, diary) {
    TrEngine *other = tr_engine_create(&diary_game, .user_folder = ".");
    assert_true(tr_engine_load(other, "user://" SAVE));
    assert_int_equal(tr_engine_frame(other), 1);
    tr_engine_destroy(other);
    assert_int_equal(access("instance.save", F_OK), 0);
}
