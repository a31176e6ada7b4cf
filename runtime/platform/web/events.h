// What events.js gathers from the page between two turns.
#ifndef TR_PLATFORM_WEB_EVENTS_H
#define TR_PLATFORM_WEB_EVENTS_H

#include <stdbool.h>
#include <stdint.h>

// In the order of events.js's own list.
typedef enum TrPageEventKind {
    TR_PAGE_NOTHING,
    TR_PAGE_KEY,
    TR_PAGE_BUTTON,
    TR_PAGE_CURSOR,
    TR_PAGE_MOTION,
    TR_PAGE_WHEEL,
    TR_PAGE_TOUCH,
    TR_PAGE_BLUR,
    TR_PAGE_FOCUS,
    TR_PAGE_RELEASE, // of all that is held
    TR_PAGE_TEXT,
    TR_PAGE_KEY_NAME,
    TR_PAGE_FULL_SCREEN,
} TrPageEventKind;

enum { TR_PAGE_CODE_SIZE = 32 };

typedef struct TrPageEvent {
    int32_t kind;
    int32_t id; // of a button or a finger
    int32_t down;
    float x, y;                   // a place, as a share of the canvas from its top left; or else a motion
    char code[TR_PAGE_CODE_SIZE]; // of a key, such as "KeyW"
    char text[TR_PAGE_CODE_SIZE]; // what was typed, or what a key is called
} TrPageEvent;

void tr_page_listen(void);
void tr_page_stop_listening(void);
bool tr_page_next_event(TrPageEvent *event);

// The lock comes as soon as the browser allows, which may be at the next click or key.
void tr_page_want_lock(bool wanted);

// Whether a finger is the main way to point, as on a phone.
bool tr_page_is_on_touch_screen(void);

// Likewise. An event tells of each change, and of any that the player makes.
void tr_page_want_full_screen(bool wanted);

// Takes a TrCursorShape.
void tr_page_set_cursor(int shape);

// False while another tab or window has the keyboard.
bool tr_page_is_attended(void);

#endif
