// Characters and names, for whoever reports typing or reads the name of a key.
#ifndef TR_SYSTEMS_INPUT_TEXT_H
#define TR_SYSTEMS_INPUT_TEXT_H

#include <troupe/keys.h>
#include <troupe/types.h>

enum { TR_CHARACTER_SIZE = 5 };

// Writes a code point as UTF-8 with a zero after it. False for a number that is no character.
bool tr_encode_character(uint32_t point, char text[TR_CHARACTER_SIZE]);

// UTF-8 with no control character.
bool tr_input_is_printable(const char *text);

// As on a US keyboard; "" for a number that is no key.
const char *tr_key_usual_name(TrKey key);

#endif
