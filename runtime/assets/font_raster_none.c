// A build without graphics measures text, but never draws it.
#include "assets/font.h"

void tr_font_add_rasterizer(TrFontData *data) {
    (void)data;
}
