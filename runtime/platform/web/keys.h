// The browser's names for the keys' positions.
#ifndef TR_PLATFORM_WEB_KEYS_H
#define TR_PLATFORM_WEB_KEYS_H

#include <troupe/keys.h>

// From the `code` of a keyboard event. TR_KEY_NONE if Troupe has no such key.
TrKey tr_web_key(const char *code);

#endif
