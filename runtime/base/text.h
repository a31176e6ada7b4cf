#ifndef TR_BASE_TEXT_H
#define TR_BASE_TEXT_H

#include <troupe/text.h>

#include <stdarg.h>

void tr_string_vformat(TrString *string, const char *format, va_list arguments) TR_PRINTF_(2, 0);

#endif
