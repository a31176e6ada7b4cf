// Random bytes seldom leave a save well formed. These changes do, so that the fuzzer's time goes to what a save means.
#include "target.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

// Only libFuzzer has it, and only libFuzzer calls the mutator.
__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

typedef struct Span {
    const uint8_t *at;
    size_t size;
} Span;

static const char *const odd_values[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         "4",
                                         "5",
                                         "7",
                                         "16",
                                         "-1",
                                         "255",
                                         "1e-300",
                                         "1e38",
                                         "1e308",
                                         "-1e38",
                                         "null",
                                         "true",
                                         "false",
                                         "[]",
                                         "{}",
                                         "\"\"",
                                         "2147483647",
                                         "4294967295",
                                         "9223372036854775807",
                                         "\"nan\"",
                                         "\"inf\"",
                                         "\"18446744073709551615\""};

static size_t roll(uint64_t *dice, size_t sides) {
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*dice >> 33) % sides;
}

// The length of the JSON value that starts the text.
static size_t measure(Span text) {
    int depth = 0;
    bool quoted = false;
    size_t i = 0;
    for (; i < text.size; i++) {
        uint8_t c = text.at[i];
        if (!quoted && depth == 0 && strchr(",]}\n", c)) {
            break;
        }
        i += quoted && c == '\\' && i + 1 < text.size;
        quoted ^= c == '"';
        depth += quoted ? 0 : (c == '[' || c == '{') - (c == ']' || c == '}');
    }
    return i;
}

// A value or a member, just after a random one of the `marks`. Empty if there is none.
static Span pick(Span text, const char *marks, uint64_t *dice) {
    size_t i = roll(dice, text.size);
    while (i < text.size && !strchr(marks, text.at[i++])) {
    }
    while (i < text.size && isspace(text.at[i])) {
        i++;
    }
    return (Span){text.at + i, measure((Span){text.at + i, text.size - i})};
}

// Another value under the key that `value` has, since only that is likely to get past the check of its type.
static Span pick_alike(Span text, Span value, uint64_t *dice) {
    enum { KEY_END = 6, TRIES = 500 };
    Span other = value;
    for (int i = 0; i < TRIES; i++) {
        other = pick(text, ":", dice);
        if (value.at - text.at >= KEY_END && other.at - text.at >= KEY_END && other.at != value.at &&
            memcmp(value.at - KEY_END, other.at - KEY_END, KEY_END) == 0) {
            break;
        }
    }
    return other;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    uint64_t dice = seed;
    size_t way = roll(&dice, 10);
    if (way < 2 || size == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    Span text = {bytes, size};
    Span old = pick(text, way < 4 ? ",[{" : ":[", &dice), fresh = {bytes, 0};
    size_t comma = old.at + old.size < bytes + size && old.at[old.size] == ',';
    if (way == 2) { // leave it out
        old.size += comma;
    } else if (way == 3) { // say it twice
        fresh = (Span){old.at, old.size + comma};
        old.size = 0;
    } else if (way < 7) {
        const char *odd = odd_values[roll(&dice, sizeof odd_values / sizeof *odd_values)];
        fresh = (Span){(const uint8_t *)odd, strlen(odd)};
    } else {
        fresh = pick_alike(text, old, &dice);
    }
    size_t start = (size_t)(old.at - bytes), rest = size - start - old.size;
    if (start + fresh.size + rest > room) {
        return size;
    }
    uint8_t *copy = malloc(fresh.size + 1);
    REQUIRE(copy);
    memcpy(copy, fresh.at, fresh.size);
    memmove(bytes + start + fresh.size, old.at + old.size, rest);
    memcpy(bytes + start, copy, fresh.size);
    free(copy);
    return start + fresh.size + rest;
}
