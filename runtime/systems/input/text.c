// Typed text, which waits until a frame has room for it.
#include "systems/input/text.h"

#include "systems/input/system.h"

#include <string.h>

enum { MAX_WAITING = 1 << 20 };

static bool continues(unsigned char byte) {
    return (byte & 0xc0) == 0x80;
}

// The length of the character that starts here, or 0 if it is not UTF-8.
static size_t character_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    if (at[0] < 0x80) {
        return 1;
    }
    size_t length = at[0] >= 0xf0 ? 4 : at[0] >= 0xe0 ? 3 : 2;
    uint32_t point = at[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!continues(at[i])) {
            return 0;
        }
        point = point << 6 | (at[i] & 0x3fU);
    }
    static const uint32_t LOWEST[] = {0, 0, 0x80, 0x800, 0x10000};
    bool is_surrogate = point >= 0xd800 && point <= 0xdfff;
    return !continues(at[0]) && at[0] < 0xf8 && point >= LOWEST[length] && point <= 0x10ffff && !is_surrogate ? length
                                                                                                              : 0;
}

bool tr_encode_character(uint32_t point, char text[TR_CHARACTER_SIZE]) {
    static const unsigned char LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    uint32_t rest = point;
    text[length] = '\0';
    for (size_t i = length - 1; i > 0; i--, rest >>= 6) {
        text[i] = (char)(0x80 | (rest & 0x3f));
    }
    text[0] = (char)(LEADS[length] | rest);
    return point > 0 && point <= 0x10ffff && character_length(text) == length;
}

static bool is_control(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    return at[0] < ' ' || at[0] == 0x7f || (at[0] == 0xc2 && at[1] < 0xa0);
}

bool tr_input_is_printable(const char *text) {
    for (size_t length = 0; *text; text += length) {
        length = character_length(text);
        if (!length || is_control(text)) {
            return false;
        }
    }
    return true;
}

size_t tr_input_text_fitting(const char *text, size_t size, size_t room) {
    size_t fitting = size < room ? size : room;
    while (fitting < size && continues((unsigned char)text[fitting])) {
        fitting--;
    }
    return fitting;
}

void tr_input_feed_text(TrInputSystem *system) {
    size_t waiting = system->typed.count;
    if (!waiting) {
        return;
    }
    size_t used = strlen(system->pending->text);
    size_t moved = tr_input_text_fitting(system->typed.items, waiting, TR_MAX_FRAME_TEXT - used);
    memcpy(system->pending->text + used, system->typed.items, moved);
    memmove(system->typed.items, system->typed.items + moved, waiting - moved);
    system->typed.count -= moved;
    system->pending_changed = true;
}

void tr_engine_inject_text(TrEngine *engine, const char *text) {
    if (!engine || !text) {
        return;
    }
    TrInputSystem *system = tr_input_of(engine);
    size_t size = strlen(text), before = system->typed.count;
    if (size > MAX_WAITING - before) {
        tr_fail(engine, "%s: at most %d bytes of text can wait for a frame", __func__, MAX_WAITING);
        return;
    }
    TR_RESERVE(system->typed, before + size);
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = character_length(text + at);
        if (!length) {
            system->typed.count = before;
            tr_fail(engine, "%s: the text is not UTF-8, at byte %zu", __func__, at);
            return;
        }
        if (!is_control(text + at)) {
            memcpy(system->typed.items + system->typed.count, text + at, length);
            system->typed.count += length;
        }
    }
    if (!before) {
        tr_input_feed_text(system);
    }
}
