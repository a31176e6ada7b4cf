// Every kind of file, in whichever build this is, found beside the executable.
#include "parts.gen.h"

#include <string.h>

#include "support/test.h"

enum { KINDS = 4 };

typedef struct Causes {
    TrString texts[KINDS];
    int count;
} Causes;

static void note(const TrAssetFailedEvent *event, void *user) {
    Causes *causes = user;
    assert_string_equal(event->path, "junk.txt");
    assert_in_range(causes->count, 0, KINDS - 1);
    tr_string_set(&causes->texts[causes->count++], event->cause);
}

TEST(junk_fails_with_a_cause_which_names_the_option_if_its_part_is_left_out) {
    const bool built[KINDS] = {HAS_GRAPHICS, HAS_MODELS, true, HAS_SOUND};
    const char *const options[KINDS] = {"GRAPHICS=OFF", "MODELS=OFF", "=OFF", "SOUND=OFF"};
    Causes causes = {0};
    TrEngine *engine = tr_engine_create(&parts_game);
    tr_engine_subscribe(engine, TrAssetFailedEvent, note, &causes);
    assert_true(tr_engine_initialize(engine) && tr_engine_advance(engine, 2));
    tr_engine_destroy(engine);

    assert_int_equal(causes.count, KINDS);
    for (int i = 0; i < KINDS; i++) {
        assert_true(tr_string_length(causes.texts[i]) > 0);
        assert_null(strstr(tr_str(causes.texts[i]), "no such file"));
        assert_int_equal(strstr(tr_str(causes.texts[i]), options[i]) == NULL, built[i]);
        tr_string_free(&causes.texts[i]);
    }
}
