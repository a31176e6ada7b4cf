#include "state/save/pieces.h"

#include <errno.h>
#include <string.h>

const char *tr_long_list_key(TrLongList list) {
    static const char *const KEYS[] = {"actors", "controllers", "timers"};
    return KEYS[list];
}

// `position` is that of the first byte not read.
static bool refuse_at(TrSaveText text, size_t position, const char *fault, TrString *cause) {
    if (position >= text.size) {
        return tr_save_text_refuse_as_cut(text, cause);
    }
    size_t line = 1;
    size_t column = 0;
    for (size_t at = 0; at < position; at++) {
        line += text.start[at] == '\n';
        column = text.start[at] == '\n' ? 0 : column + ((text.start[at] & 0xc0) != 0x80);
    }
    // What jansson quotes from the file may be any bytes.
    const char *quote = strstr(fault, " near ");
    tr_string_format(cause, "it is damaged at line %zu, column %zu: %.*s", line, column,
                     (int)(quote ? (size_t)(quote - fault) : strlen(fault)), fault);
    return false;
}

// jansson reports most allocations that fail as nothing, or as whatever it made of the text without them.
static bool explain(const json_error_t *error, TrSaveText text, size_t position, TrString *cause) {
    if (text.sealed || errno == ENOMEM || !*error->text || json_error_code(error) == json_error_out_of_memory) {
        tr_string_set(cause, "there is not enough memory to read it");
        return false;
    }
    return refuse_at(text, position, error->text, cause);
}

// The first list that starts at or after `at`; or an empty stretch at the end.
static TrStretch list_from(const TrSavePieces *pieces, size_t at) {
    TrStretch first = {pieces->text.size, pieces->text.size, false};
    for (int i = 0; i < TR_LONG_LISTS; i++) {
        TrStretch list = pieces->lists[i];
        first = list.at >= at && list.at < list.end && list.at < first.at ? list : first;
    }
    return first;
}

typedef struct Outline {
    const TrSavePieces *pieces;
    size_t at;
} Outline;

static size_t read_outline(void *buffer, size_t room, void *user) {
    Outline *outline = user;
    TrStretch list = list_from(outline->pieces, outline->at);
    size_t size = list.at - outline->at < room ? list.at - outline->at : room;
    memcpy(buffer, outline->pieces->text.start + outline->at, size);
    outline->at = outline->at + size == list.at ? list.end : outline->at + size;
    return size;
}

static size_t position_in_text(const TrSavePieces *pieces, size_t position) {
    for (TrStretch list = list_from(pieces, 0); list.at < list.end && list.at < position;
         list = list_from(pieces, list.end)) {
        position += list.end - list.at;
    }
    return position;
}

json_t *tr_pieces_open(TrSavePieces *pieces, TrSaveText text, TrString *cause) {
    *pieces = (TrSavePieces){.text = text};
    for (int i = 0; i < TR_LONG_LISTS; i++) {
        size_t start = tr_save_text_member(text, tr_long_list_key((TrLongList)i));
        size_t end = start < text.size && text.start[start] == '[' ? tr_save_text_closing(text, start) : text.size;
        if (end < text.size) {
            pieces->lists[i] = (TrStretch){start + 1, end, false};
        }
    }
    json_error_t error;
    errno = 0;
    json_t *root = json_load_callback(read_outline, &(Outline){pieces, 0}, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        bool is_cut = json_error_code(&error) == json_error_premature_end_of_input;
        explain(&error, text, is_cut ? text.size : position_in_text(pieces, (size_t)error.position), cause);
    }
    return root;
}

bool tr_pieces_next(TrSavePieces *pieces, TrLongList list, json_t **item, TrString *cause) {
    TrStretch *rest = &pieces->lists[list];
    TrSaveText text = pieces->text;
    size_t at = tr_save_text_skip_spaces(text, rest->at);
    *item = NULL;
    if (at >= rest->end) {
        return true;
    }
    if (rest->begun && text.start[at++] != ',') {
        return refuse_at(text, at, "']' expected", cause);
    }
    json_error_t error;
    errno = 0;
    *item = json_loadb(text.start + at, rest->end - at, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
    *rest = (TrStretch){at + (size_t)error.position, rest->end, true};
    return *item || explain(&error, text, rest->at, cause);
}
