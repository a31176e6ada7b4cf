#include "fonts.h"

#include <stdio.h>
#include <stdlib.h>

char font_cause[256];

static void note_cause(const TrAssetFailedEvent *event, void *user) {
    (void)snprintf(font_cause, sizeof font_cause, "%s", event->cause);
}

TrAsset load_font(const char *path) {
    font_cause[0] = 0;
    tr_engine_subscribe(stage.engine, TrAssetFailedEvent, note_cause, NULL);
    return tr_engine_load_font(stage.engine, path);
}

TrAsset load_font_bytes(const uint8_t *bytes, size_t size) {
    FILE *file = fopen(FILES "/own.ttf", "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    stage_close(NULL);
    stage_open(NULL);
    return load_font("own.ttf");
}

uint8_t *read_font_file(const char *path, size_t *size) {
    enum { ROOM = 1 << 16 };
    char full[1024];
    (void)snprintf(full, sizeof full, "%s/%s", FILES, path);
    FILE *file = fopen(full, "rb");
    assert_non_null(file);
    uint8_t *bytes = malloc(ROOM);
    *size = fread(bytes, 1, ROOM, file);
    assert_int_equal(fclose(file), 0);
    return bytes;
}

vec2s size_in(TrAsset font, const char *text) {
    return tr_engine_measure_text(stage.engine, text, (TrTextStyle){.font = font, .size = 1000});
}
