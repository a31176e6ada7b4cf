// From the bytes of an input script to its steps.
#include "app/number.h"
#include "app/script_commands.h"
#include "systems/input/text.h"

#include <troupe/game.h>
#include <troupe/input.h>
#include <troupe/internal/reflect.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { END = -1, NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff };
enum { WORD_FRAME, WORD_ACTION, WORD_VALUE, WORD_PLAYER };

// It gives bytes, or the code units of UTF-16: all that means anything is ASCII, but for text to be typed.
typedef struct Reader {
    const unsigned char *at, *end;
    bool utf16, big_endian;
} Reader;

static const char TOO_MANY_WORDS[] = "too many words: expected FRAME ACTION VALUE [PLAYER]; a comment starts with #";

TR_PRINTF_(2, 3) static bool refuse(TrScriptError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool skip(Reader *reader, const char *bytes) {
    size_t length = strlen(bytes);
    bool found = (size_t)(reader->end - reader->at) >= length && memcmp(reader->at, bytes, length) == 0;
    reader->at += found ? length : 0;
    return found;
}

static Reader open_reader(const unsigned char *bytes, size_t size) {
    Reader reader = {.at = bytes, .end = bytes + size};
    reader.big_endian = skip(&reader, "\xfe\xff");
    reader.utf16 = reader.big_endian || skip(&reader, "\xff\xfe");
    return reader;
}

static int next_unit(Reader *reader) {
    if (reader->at == reader->end) {
        return END;
    }
    if (!reader->utf16) {
        if (skip(reader, "\xef\xbb\xbf")) {
            return BYTE_ORDER_MARK;
        }
        return skip(reader, "\xc2\xa0") ? ' ' : *reader->at++;
    }
    int first = *reader->at++;
    if (reader->at == reader->end) {
        return 0; // the file ends in the middle of a code unit
    }
    int second = *reader->at++;
    int unit = reader->big_endian ? first << 8 | second : second << 8 | first;
    return unit == NO_BREAK_SPACE ? ' ' : unit;
}

// Any line ending is '\n'.
static int next_character(Reader *reader) {
    int unit = next_unit(reader);
    if (unit != '\r') {
        return unit;
    }
    Reader ahead = *reader;
    if (next_unit(&ahead) == '\n') {
        *reader = ahead;
    }
    return '\n';
}

// A byte order mark counts as blank, since joining two files leaves one in the middle.
static bool is_blank(int c) {
    return c == ' ' || c == '\t' || c == '\f' || c == BYTE_ORDER_MARK;
}

static bool is_for_typing(const TrGame *game, const TrScriptLine *line) {
    return line->count == WORD_ACTION + 1 && tr_script_command(game, line->words[WORD_ACTION]) == TR_SCRIPT_TYPE;
}

// Adds the rest of the line to the script's text, less the blanks around it and then a pair of quotes.
static bool read_text(Reader *reader, TrScript *script, TrScriptError *error) {
    size_t start = script->text.count;
    bool is_sound = true;
    for (int c; (c = next_character(reader)) != END && c != '\n';) {
        char bytes[TR_CHARACTER_SIZE] = {(char)c};
        if (reader->utf16 && c >= 0xd800 && c < 0xdc00) {
            int low = next_unit(reader);
            c = low >= 0xdc00 && low < 0xe000 ? 0x10000 + (c - 0xd800) * 0x400 + (low - 0xdc00) : 0;
        }
        is_sound = is_sound && c != 0 && (!reader->utf16 || tr_encode_character((uint32_t)c, bytes));
        for (const char *at = is_blank(c) ? " " : bytes; *at && (*at != ' ' || script->text.count > start); at++) {
            TR_PUSH(script->text, *at);
        }
    }
    while (script->text.count > start && script->text.items[script->text.count - 1] == ' ') {
        script->text.count--;
    }
    size_t length = script->text.count - start;
    TR_PUSH(script->text, '\0');
    char *text = script->text.items + start;
    if (length >= 2 && text[0] == '"' && text[length - 1] == '"') {
        memmove(text, text + 1, length - 2);
        text[length - 2] = '\0';
    }
    return (is_sound && tr_input_is_printable(text)) ||
           refuse(error, "what is typed must be valid text with no control characters; press those with 'key'");
}

static bool read_line(Reader *reader, const TrGame *game, TrScript *script, TrScriptLine *line, TrScriptError *error) {
    size_t length = 0;
    bool comment = false;
    line->count = 0;
    for (int c; (c = next_character(reader)) != END && c != '\n';) {
        comment = comment || c == '#';
        if (c == 0) {
            return refuse(error, "this is not text: save the script as UTF-8, or as UTF-16 with a byte order mark");
        }
        if (!comment && is_blank(c) && is_for_typing(game, line)) {
            return read_text(reader, script, error);
        }
        if (comment || is_blank(c)) {
            length = 0;
            continue;
        }
        if (c < ' ' || c > '~') {
            return refuse(error, "only a comment may hold control characters or characters outside ASCII");
        }
        if (length == 0 && line->count++ == TR_SCRIPT_MAX_WORDS) {
            return refuse(error, "%s", TOO_MANY_WORDS);
        }
        if (length == TR_SCRIPT_MAX_WORD) {
            return refuse(error, "a word is longer than the limit of %d characters", TR_SCRIPT_MAX_WORD);
        }
        char *word = line->words[line->count - 1];
        word[length++] = (char)c;
        word[length] = '\0';
    }
    return !is_for_typing(game, line) || refuse(error, "expected FRAME type TEXT");
}

static bool refuse_action(const TrGame *game, const char *name, TrScriptError *error) {
    refuse(error, "there is no action '%s'; the game has%s", name, game->action_count ? "" : " none");
    for (uint32_t i = 0; i < game->action_count; i++) {
        size_t used = strlen(error->message), room = sizeof error->message - used;
        const char *action = game->actions[i].name.text;
        bool fits = strlen(action) + sizeof ", , ..." <= room;
        (void)snprintf(error->message + used, room, "%s %s", i ? "," : "", fits ? action : "...");
        if (!fits) {
            break;
        }
    }
    return false;
}

static bool parse_step(const TrGame *game, const TrScriptLine *line, TrScriptStep *step, TrScriptError *error) {
    step->command = line->count > WORD_ACTION ? tr_script_command(game, line->words[WORD_ACTION]) : TR_SCRIPT_ACTION;
    if (!step->command && line->count > WORD_PLAYER + 1) {
        return refuse(error, "%s", TOO_MANY_WORDS);
    }
    if (!step->command && line->count <= WORD_VALUE) {
        return refuse(error, "too few words: expected FRAME ACTION VALUE [PLAYER], with spaces between them");
    }
    if (!tr_parse_whole(line->words[WORD_FRAME], &step->frame) || step->frame == 0) {
        return refuse(error, "the frame must be a whole number, counting from 1, not '%s'", line->words[WORD_FRAME]);
    }
    if (step->command) {
        return tr_script_parse_command(line, step, error);
    }
    step->action = tr_game_find_action(game, line->words[WORD_ACTION]);
    if (!step->action) {
        return refuse_action(game, line->words[WORD_ACTION], error);
    }
    double value = 0;
    if (!tr_parse_real(line->words[WORD_VALUE], &value) || value < 0 || value > 1) {
        return refuse(error, "the value must be a number from 0 to 1, such as 0.5, not '%s'", line->words[WORD_VALUE]);
    }
    step->value = (float)value;
    uint64_t player = 0;
    if (line->count > WORD_PLAYER && (!tr_parse_whole(line->words[WORD_PLAYER], &player) || player >= TR_MAX_SEATS)) {
        return refuse(error, "the player must be a whole number from 0 to %d, not '%s'", TR_MAX_SEATS - 1,
                      line->words[WORD_PLAYER]);
    }
    step->player = (int)player;
    return true;
}

static bool parse_lines(TrScript *script, const TrGame *game, Reader reader, TrScriptError *error) {
    TrScriptLine line;
    for (error->line = 1; reader.at < reader.end; error->line++) {
        TrScriptStep step = {.line = error->line};
        size_t text_start = script->text.count;
        if (!read_line(&reader, game, script, &line, error) ||
            (line.count > 0 && !parse_step(game, &line, &step, error))) {
            return false;
        }
        if (line.count > 0) {
            step.code = step.command == TR_SCRIPT_TYPE ? (int)text_start : step.code;
            TR_PUSH(script->steps, step);
        }
    }
    return true;
}

static int compare_steps(const void *left, const void *right) {
    const TrScriptStep *a = left, *b = right;
    if (a->frame != b->frame) {
        return a->frame < b->frame ? -1 : 1;
    }
    return (a->line > b->line) - (a->line < b->line);
}

bool tr_script_parse(TrScript *script, const TrGame *game, const void *bytes, size_t size, TrScriptError *error) {
    *script = (TrScript){0};
    error->line = 0;
    if (size > TR_SCRIPT_MAX_BYTES) {
        return refuse(error, "the script is larger than the limit of %d MiB", TR_SCRIPT_MAX_BYTES >> 20);
    }
    if (size > 0 && !parse_lines(script, game, open_reader(bytes, size), error)) {
        tr_script_free(script);
        return false;
    }
    if (script->steps.count > 1) {
        qsort(script->steps.items, script->steps.count, sizeof *script->steps.items, compare_steps);
    }
    return true;
}
