// A build without graphics measures text, but never draws it.
#include "assets/font/font.h"

bool tr_font_open_raster(TrFont *font, TrString *cause) {
    (void)font;
    (void)cause;
    return true;
}

void tr_font_close_raster(TrFont *font) {
    (void)font;
}
