// Files that are not as this build would have written them.
#include "state/replay/recording.h"
#include "tally.h"

#include <string.h>

#define EDITED "tally.edited"

static Bytes bytes;

static int record_afresh(void **state) {
    (void)state;
    record(20);
    read_file(RECORDING, &bytes);
    return 0;
}

FIXTURE(recording, record_afresh, NULL);

static void assert_refused(size_t size, const char *cause) {
    write_file(EDITED, bytes.data, size);
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_false(tr_engine_replay(engine, EDITED));
    assert_cause_has(engine, "cannot replay " EDITED ": ");
    assert_cause_has(engine, cause);
    assert_true(tr_engine_initialize(engine));
    tr_engine_destroy(engine);
}

static void store(size_t offset, uint64_t number) {
    for (size_t i = 0; i < 8; i++) {
        bytes.data[offset + i] = (unsigned char)(number >> 8 * i);
    }
}

// Sets the length and the checksum, by the words of docs/replays.md.
static void seal(void) {
    store(16, bytes.size);
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 32; i < bytes.size + 24; i++) {
        sum = (sum ^ bytes.data[i % bytes.size]) * UINT64_C(0x100000001b3);
    }
    store(24, sum);
}

static void rename_in_file(const char *from, const char *to) {
    size_t old_size = strlen(from);
    size_t new_size = strlen(to);
    unsigned char *at = bytes.data;
    while (memcmp(at, from, old_size) != 0) {
        at++;
    }
    memmove(at + new_size, at + old_size, bytes.size - (size_t)(at - bytes.data) - old_size);
    for (size_t i = 0; i < new_size; i++) {
        at[i] = (unsigned char)to[i];
    }
    at[-1] = (unsigned char)new_size;
    bytes.size += new_size - old_size;
    seal();
}

static void assert_plays(const char *path, uint64_t frames) {
    TrEngine *engine = replay(path);
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_int_equal(tr_engine_replay_status(engine).frame, frames);
    tr_engine_destroy(engine);
}

TEST(a_file_cut_anywhere_is_refused, recording) {
    assert_refused(0, "it is empty");
    for (size_t size = 1; size < bytes.size; size++) {
        assert_refused(size, "it is cut short");
    }
}

TEST(a_file_changed_anywhere_is_refused, recording) {
    for (size_t i = 0; i < bytes.size; i++) {
        bytes.data[i] ^= 1U << i % 8;
        assert_refused(bytes.size, i < 24 ? "it is" : "it is damaged");
        bytes.data[i] ^= 1U << i % 8;
    }
    assert_refused(bytes.size + 1, "it is damaged");
}

TEST(a_newer_or_foreign_file_is_refused, recording) {
    rename_in_file("tally", "arena");
    assert_refused(bytes.size, "it is a recording of the game 'arena', not of 'tally'");
    bytes.data[8] = 3;
    assert_refused(bytes.size, "it is of version 3, newer than the 2");
    bytes.data[0] = '{';
    assert_refused(bytes.size, "it is not a Troupe recording");
}

TEST(a_level_or_an_action_that_has_gone_is_named, recording) {
    rename_in_file("fire", "shoot");
    assert_refused(bytes.size, "uses the action 'shoot', which the game does not have");
    rename_in_file("second", "third");
    assert_refused(bytes.size, "the level 'third', which the game does not have");
}

TEST(an_action_may_be_renamed_with_was_or_removed_if_unused, recording) {
    rename_in_file("thrust", "boost");
    rename_in_file("rewind", "gone");
    write_file(EDITED, bytes.data, bytes.size);
    assert_plays(EDITED, 20);
}

TEST(nonsense_with_a_good_checksum_is_refused, recording) {
    static const struct {
        const char *record;
        size_t size;
        const char *cause;
    } cases[] = {
        {"Z", 1, "unknown kind"},
        {"H123", 4, "runs past the end"},
        {"S\xff\xff\xff\xff\x7f", 6, "a count is too large"},
        {"F\x01\0\0\0\0\0\0\xf0\xbf", 10, "a delta is negative"},
        {"F\x02\0\0\xc0\x7f\0\0\0\0", 10, "the mouse is out of range"},
        {"F\x20\x01\x10\0\x04", 6, "player or value is out of range"},
        {"F\x20\x01\0\x05\x04", 6, "an action is not valid"},
    };
    size_t size = bytes.size;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        memcpy(bytes.data + size, cases[i].record, cases[i].size);
        bytes.size = size + cases[i].size;
        seal();
        assert_refused(bytes.size, cases[i].cause);
    }
}

// Never record this file again: it stands for those that players keep.
TEST(a_version_1_recording_plays, recording) {
    assert_plays(FIXTURES "/version1.replay", 20);
    TrEngine *engine = replay(FIXTURES "/version1.replay");
    assert_true(tr_engine_replay_status(engine).unchecked);
    tr_engine_destroy(engine);
}

TEST(a_recording_from_another_simulation_plays_unchecked, recording) {
    TrEngine *engine = replay(RECORDING);
    assert_false(tr_engine_replay_status(engine).unchecked);
    tr_engine_destroy(engine);
    bytes.data[32]++;             // the simulation's version
    bytes.data[bytes.size - 1]++; // the last hash
    tr_replay_seal(bytes.data, bytes.size);
    write_file(EDITED, bytes.data, bytes.size);
    assert_plays(EDITED, 20);
}
