#include "net/link/survey.h"

#include "base/memory.h"
#include "net/link/port.h"
#include "os/disk.h"
#include "os/folders.h"

#include <sodium.h>
#include <stdatomic.h>
#include <string.h>

// Links can make a folder endless.
enum { MOST_DEPTH = 32 };

struct TrSurvey {
    TrErrand errand;
    atomic_int holders;
    atomic_bool is_done, is_dropped;
    char *root;
    uint8_t digest[TR_DIGEST_SIZE];
    uint8_t chunk[1 << 16];
};

typedef struct Visit {
    TrSurvey *survey;
    const char *folder;
    int depth;
} Visit;

// Files come in no order, so each has a digest of its own, and these are combined in a way that ignores order.
static void mix(uint8_t *digest, const uint8_t *other) {
    for (int i = 0; i < TR_DIGEST_SIZE; i++) {
        digest[i] ^= other[i];
    }
}

static size_t drop_returns(uint8_t *text, size_t size) {
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        text[kept] = text[i];
        kept += text[i] != '\r';
    }
    return kept;
}

static void add_file(TrSurvey *survey, const char *path) {
    FILE *file;
    (void)tr_disk_open_regular(path, SIZE_MAX / 2, &file);
    if (!file) {
        return;
    }
    const char *name = path + strlen(survey->root);
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, TR_DIGEST_SIZE);
    crypto_generichash_update(&hash, (const uint8_t *)name, strlen(name) + 1);
    size_t size = fread(survey->chunk, 1, sizeof survey->chunk, file);
    // Git tells text by the same sign, and may have given it CRLF.
    bool is_text = !memchr(survey->chunk, 0, size < 8000 ? size : 8000);
    for (; size && !survey->is_dropped; size = fread(survey->chunk, 1, sizeof survey->chunk, file)) {
        crypto_generichash_update(&hash, survey->chunk, is_text ? drop_returns(survey->chunk, size) : size);
    }
    (void)fclose(file);
    uint8_t digest[TR_DIGEST_SIZE];
    crypto_generichash_final(&hash, digest, sizeof digest);
    mix(survey->digest, digest);
}

static void add_entry(void *user, const char *name) {
    const Visit *visit = user;
    // File managers leave these about.
    if (name[0] == '.' || strcmp(name, "Thumbs.db") == 0 || strcmp(name, "desktop.ini") == 0 ||
        visit->survey->is_dropped) {
        return;
    }
    TrString path = {0};
    tr_string_format(&path, "%s/%s", visit->folder, name);
    if (!tr_disk_is_folder(tr_str(path))) {
        add_file(visit->survey, tr_str(path));
    } else if (visit->depth < MOST_DEPTH) {
        tr_list_entries(tr_str(path), add_entry, &(Visit){visit->survey, tr_str(path), visit->depth + 1});
    }
    tr_string_free(&path);
}

static void let_go(TrSurvey *survey) {
    if (--survey->holders == 0) {
        free(survey->root);
        free(survey);
    }
}

static void run(TrErrand *errand) {
    TrSurvey *survey = (TrSurvey *)errand;
    tr_list_entries(survey->root, add_entry, &(Visit){survey, survey->root, 0});
    survey->is_done = true;
    let_go(survey);
}

TrSurvey *tr_survey_start(const char *folder) {
    TrSurvey *survey = tr_alloc_zeroed(1, sizeof *survey);
    survey->errand.run = run;
    survey->holders = 2;
    survey->root = tr_duplicate_text(folder);
    if (!tr_errand_start(&survey->errand)) {
        run(&survey->errand);
    }
    return survey;
}

bool tr_survey_poll(TrSurvey *survey, uint8_t digest[TR_DIGEST_SIZE]) {
    if (!survey->is_done) {
        return false;
    }
    mix(digest, survey->digest);
    return true;
}

void tr_survey_drop(TrSurvey *survey) {
    if (survey) {
        survey->is_dropped = true;
        let_go(survey);
    }
}
