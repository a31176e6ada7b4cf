// What the framework's generated header needs before it. Not for games.
#ifndef TR_INTERNAL_PRELUDE_H
#define TR_INTERNAL_PRELUDE_H

#include <troupe/internal/reflect.h>
#include <troupe/list.h>
#include <troupe/version.h>

#endif
