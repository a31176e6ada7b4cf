#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH FILES "/refused.save"

// A running game, and the fixture's text.
typedef struct Bench {
    TrEngine *engine;
    char *text;
} Bench;

static int set_up(void **state) {
    Bench *bench = *state = malloc(sizeof *bench);
    *bench = (Bench){play_scene(), read_text(FIXTURES "/version1.save")};
    return !tr_engine_advance(bench->engine, 3);
}

static int tear_down(void **state) {
    Bench *bench = *state;
    tr_engine_destroy(bench->engine);
    free(bench->text);
    free(bench);
    return 0;
}

FIXTURE(saved, set_up, tear_down);

static void expect_file_refused(TrEngine *engine, const char *cause) {
    uint64_t hash = tr_engine_hash(engine);
    Boat *ark = find_boat(engine, "ark");
    assert_false(tr_engine_load(engine, PATH));
    const char *given = tr_engine_save_result(engine).cause;
    if (!strstr(given, cause) || !strstr(given, PATH)) {
        fail_msg("\"%s\" lacks \"%s\"", given, cause);
    }
    assert_int_equal(tr_engine_hash(engine), hash);
    assert_ptr_equal(find_boat(engine, "ark"), ark);
}

static void expect_refusal(TrEngine *engine, const char *bytes, size_t size, const char *cause) {
    write_bytes(PATH, bytes, size);
    expect_file_refused(engine, cause);
}

static void replace(TrString *text, const char *old, const char *with) {
    const char *at = strstr(tr_str(*text), old);
    if (!at) {
        fail_msg("the save lacks %s", old);
    }
    tr_string_format(text, "%.*s%s%s", (int)(at - tr_str(*text)), tr_str(*text), with, at + strlen(old));
}

// As a person would edit it.
static TrString edited(const char *text, const char *old, const char *with) {
    const char *digits = strstr(text, "\"checksum\": \"") + strlen("\"checksum\": \"");
    TrString result = {0};
    tr_string_format(&result, "%.*snone%s", (int)(digits - text), text, strchr(digits, '"'));
    replace(&result, old, with);
    return result;
}

TEST(a_save_cut_anywhere_is_refused, saved) {
    Bench *bench = *state;
    size_t size = strlen(bench->text);
    expect_refusal(bench->engine, bench->text, 0, "empty");
    for (size_t kept = 1; kept < size; kept += kept < 60 || kept + 100 > size ? 1 : 89) {
        expect_refusal(bench->engine, bench->text, kept, "cut short");
    }
}

TEST(any_changed_byte_is_refused, saved) {
    Bench *bench = *state;
    size_t size = strlen(bench->text);
    for (size_t at = 0; at < size; at += at < 80 ? 1 : 97) {
        bench->text[at] ^= 1;
        expect_refusal(bench->engine, bench->text, size, "");
        bench->text[at] ^= 1;
    }
    strstr(bench->text, "\"best\": 99")[8] = '1';
    expect_refusal(bench->engine, bench->text, size, "checksum does not match");
}

TEST(other_files_are_refused, saved) {
    Bench *bench = *state;
    const char *files[] = {"\x89PNG\r\n", "{\"level\": \"harbour\", \"frame\": 1}", "[1, 2]",
                           "{\"a\": \"troupe_save\"}"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        expect_refusal(bench->engine, files[i], strlen(files[i]), "not a Troupe save");
    }
}

TEST(nesting_has_a_limit, saved) {
    Bench *bench = *state;
    memset(strstr(bench->text, "\"game\""), '[', 1000);
    expect_refusal(bench->engine, bench->text, strlen(bench->text), "nested deeper than the limit of 128");
}

TEST(size_has_a_limit, saved) {
    Bench *bench = *state;
    FILE *file = fopen(PATH, "wb");
    assert_non_null(file);
    assert_true(fputs(bench->text, file) >= 0 && fseek(file, 1L << 30, SEEK_SET) == 0);
    assert_true(fputc('\n', file) == '\n' && fclose(file) == 0);
    expect_file_refused(bench->engine, "larger than the limit of 1024 MiB");
    assert_int_equal(remove(PATH), 0);
}

TEST(the_count_of_values_has_a_limit, saved) {
    enum { SIZE = 64000001 };
    Bench *bench = *state;
    char *text = memset(malloc(SIZE), ',', SIZE);
    text[0] = '{';
    expect_refusal(bench->engine, text, SIZE, "more than the limit of 64000000 values");
    for (size_t at = 1; at < SIZE / 2 + 1; at++) {
        text[at] = at % 2 ? '[' : ']';
    }
    expect_refusal(bench->engine, text, SIZE / 2 + 1, "more than the limit of 16000000 arrays and objects");
    free(text);
    assert_int_equal(remove(PATH), 0);
}

// Writes the fixture with `old` replaced by a list of `count` items, each with its own number between two texts.
static void write_with_list(const char *text, const char *old, const char *const parts[4], int count) {
    TrString marked = edited(text, old, "\1");
    const char *mark = strchr(tr_str(marked), '\1');
    FILE *file = fopen(PATH, "wb");
    assert_non_null(file);
    (void)fprintf(file, "%.*s%s", (int)(mark - tr_str(marked)), tr_str(marked), parts[0]);
    for (int i = 0; i < count; i++) {
        (void)fprintf(file, "%s%s%d%s", i ? "," : "", parts[1], i, parts[2]);
    }
    (void)fprintf(file, "%s%s", parts[3], mark + 1);
    assert_int_equal(fclose(file), 0);
    tr_string_free(&marked);
}

TEST(paths_of_assets_have_a_limit, saved) {
    Bench *bench = *state;
    const char *const parts[] = {"\"assets\": [", "{\"kind\": \"font\", \"lasting\": false, \"path\": \"", "\"}", "]"};
    write_with_list(bench->text, "\"assets\": []", parts, 10001);
    expect_file_refused(bench->engine, "more than the limit of 10000 assets by path");
}

TEST(memory_has_a_limit, saved) {
    Bench *bench = *state;
    TrString text = {0};
    tr_string_set(&text, bench->text);
    replace(&text, "\"Wreck\"", "\"Oddity\"");
    const char *const parts[] = {"\"fields\": {\"holds\": [", "", "", "]},\n      \"tags\""};
    write_with_list(tr_str(text), "\"fields\": {},\n      \"tags\"", parts, (int)((1U << 31) / sizeof(Hold)));
    tr_string_free(&text);
    expect_file_refused(bench->engine, "more than the limit of 2048 MiB");
}

TEST(an_edit_that_breaks_a_rule_is_refused, saved) {
    static const char *const EDITS[][3] = {
        {"\"troupe_save\": 1", "\"troupe_save\": 3", "newer"},
        {"\"voyage\"", "\"chess\"", "another game, chess"},
        {"\"holds\": \"game\"", "\"holds\": \"instance\"", "does not hold a whole game"},
        {"\"level\": \"harbour\"", "\"level\": \"moon\"", "the level \"moon\""},
        {"\"frame\": 10", "\"frame\": -1", "engine.frame"},
        {"\"serial\": 2,", "\"serial\": 1,", "two objects have 1"},
        {"\"serial\": 2,", "\"serial\": 5000,", "mode.serial"},
        {"\"id\": 2", "\"id\": 1", "ids must rise"},
        {"\"last_id\": 3", "\"last_id\": 2", "ids must rise"},
        {"\"index\": 1", "\"index\": 0", "two players have the index 0"},
        {"\"index\": 1", "\"index\": -1", "negative"},
        {"\"pawn\": 8", "\"pawn\": 4", "two controllers possess one pawn"},
        {"\"gone\": false", "\"gone\": true", "neither possess nor be possessed"},
        {"\"phase\": \"waiting\"", "\"phase\": \"over\"", "phase"},
        {"[7, 11]", "[7, 7]", "two actors"},
        {"[7, 11]", "[7, 11], [7, 11]", "twice"},
        {"\"deadline\": 0.5", "\"deadline\": \"NaN\"", "not finite"},
        {"\"pitch\": 1.0", "\"pitch\": 0.0", "voices[0]"},
        {"\"keys\": [32]", "\"keys\": [9999]", "input.keys[0]"},
        {"\"banner\": \"flag\"", "\"banner\": {\"kind\": \"texture\", \"path\": \"../flag.png\"}", "Boat.banner"},
        {"\"actors\"", "\"players\"", "actors: a list is expected"},
    };
    Bench *bench = *state;
    for (size_t i = 0; i < sizeof EDITS / sizeof *EDITS; i++) {
        TrString text = edited(bench->text, EDITS[i][0], EDITS[i][1]);
        expect_refusal(bench->engine, tr_str(text), tr_string_length(text), EDITS[i][2]);
        tr_string_free(&text);
    }
    assert_true(tr_engine_advance(bench->engine, 60));
}

TEST(a_save_edited_on_purpose_loads, saved) {
    Bench *bench = *state;
    TrString text = edited(bench->text, "\"best\": 99", "\"best\": 100");
    replace(&text, "\"flagship\": {\"@object\": 4}", "\"flagship\": {\"@object\": 2}");
    replace(&text, "\"banner\": \"flag\"", "\"banner\": {\"kind\": \"texture\", \"path\": \"skull.png\"}");
    write_bytes(PATH, tr_str(text), tr_string_length(text));
    tr_string_free(&text);
    assert_true(tr_engine_load(bench->engine, PATH));
    assert_string_equal(tr_engine_save_result(bench->engine).notes,
                        "Log.flagship: it refers to a Trip, which is no Boat; it is cleared\n");
    assert_int_equal(tr_cast(Log, tr_engine_instance(bench->engine))->best, 100);

    assert_true(tr_engine_save(bench->engine, PATH));
    char *again = read_text(PATH);
    assert_non_null(strstr(again, "\"banner\": {\"kind\": \"texture\", \"path\": \"skull.png\"}"));
    free(again);
}

TEST(windows_line_ends_are_no_damage, saved) {
    Bench *bench = *state;
    TrString text = {0};
    tr_string_set(&text, bench->text);
    replace(&text, "\n", "\r\n");
    write_bytes(PATH, tr_str(text), tr_string_length(text));
    tr_string_free(&text);
    assert_true(tr_engine_load(bench->engine, PATH));
}
