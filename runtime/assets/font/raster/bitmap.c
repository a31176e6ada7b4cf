// Glyphs that are PNG pictures, from the CBDT or sbix table.
#include "assets/font/raster/raster.h"
#include "assets/image.h"

#include <troupe/text.h>

#include <math.h>

enum { MAX_SIDE = 1024 };

// How much of the image's pixel `at` lies between two edges.
static double share_of(double at, double low, double high) {
    return fmin(high, at + 1) - fmax(low, at);
}

// The mean of an area of the image, outside which all is clear.
static void average(const TrImageData *image, double left, double top, double width, double height, uint8_t *pixel) {
    double sum[4] = {0};
    for (int y = (int)fmin(fmax(top, 0), image->height); y < fmin(top + height, image->height); y++) {
        for (int x = (int)fmin(fmax(left, 0), image->width); x < fmin(left + width, image->width); x++) {
            const uint8_t *texel = &image->pixels[4 * ((size_t)y * image->width + x)];
            double weight = share_of(x, left, left + width) * share_of(y, top, top + height) * texel[3];
            for (int i = 0; i < 4; i++) {
                sum[i] += i < 3 ? weight * texel[i] / 255 : weight;
            }
        }
    }
    for (int i = 0; i < 4; i++) {
        pixel[i] = (uint8_t)fmin(round(sum[i] / (width * height)), 255);
    }
}

// It is never enlarged here, since the graphics card does that smoothly.
static TrGlyphPicture place(const TrFont *font, TrGlyphPose pose, const TrImageData *image, hb_glyph_extents_t area) {
    double wanted = (double)pose.size / font->units_per_em;
    double most = fmin((double)image->width / area.width, MAX_SIDE / fmax(area.width, -(double)area.height));
    double scale = fmin(wanted, most);
    double left = area.x_bearing * scale + pose.shift * scale / wanted;
    double top = area.y_bearing * scale;
    double width = area.width * scale;
    double height = -(double)area.height * scale;
    if (fabs(left) + fabs(top) > 64 * MAX_SIDE) {
        return (TrGlyphPicture){0};
    }
    FT_BBox box = {(FT_Pos)floor(left), (FT_Pos)floor(top - height), (FT_Pos)ceil(left + width), (FT_Pos)ceil(top)};
    TrGlyphPicture picture = tr_glyph_picture(box, (float)(scale * font->units_per_em), true);
    double across = image->width / width;
    double down = image->height / height;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            average(image, (picture.x + x - left) * across, (picture.y + y + top) * down, across, down,
                    &picture.pixels[4 * (y * picture.width + x)]);
        }
    }
    return picture;
}

// The shaper has no size in pixels, so HarfBuzz gives the font's largest picture.
bool tr_glyph_draw_bitmap(const TrFont *font, TrGlyphPose pose, TrGlyphPicture *picture) {
    hb_blob_t *png = hb_ot_color_glyph_reference_png(font->shaper, pose.glyph);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(png, &size);
    TrString cause = {0};
    TrImageData *image = size ? tr_image_decode((const uint8_t *)bytes, size, &cause) : NULL;
    hb_glyph_extents_t area = {0};
    bool found =
        image && hb_font_get_glyph_extents(font->shaper, pose.glyph, &area) && area.width > 0 && area.height < 0;
    if (found) {
        *picture = place(font, pose, image, area);
    }
    tr_image_release(image);
    tr_string_free(&cause);
    hb_blob_destroy(png);
    return found;
}
