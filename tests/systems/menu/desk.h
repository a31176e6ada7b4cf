// A game with menus, and a player's hands.
#ifndef DESK_H
#define DESK_H

#include "desk.gen.h"
#include "support/test.h"
#include "systems/input/raw.h"

extern TrEngine *engine;

int open_title(void **state);
int open_options(void **state);
int open_yard(void **state);
int close_desk(void **state);
FIXTURE(title, open_title, close_desk);
FIXTURE(options, open_options, close_desk);
FIXTURE(yard, open_yard, close_desk);

TrWorld *world(void);
Profile *profile(void);
TrMenu *top(void);
const char *focused(void);
const char *heard(void);

// Each runs the frames that it takes.
void run(int frames);
void strike(TrKey key);
void push(TrGamepadControl button);
void type(const char *text);
void click(vec2s point);
void tap(vec2s point);

// A point of an item, a share of the way across it.
vec2s across(void *menu, const TrMenuItem *item, float share);
vec2s on(TrTag tag, float share);
void focus(TrTag tag);

#endif
