#include "assets/font/raster/raster.h"

#include <troupe/text.h>

#include <math.h>
#include <string.h>

#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_PARAMETER_TAGS_H

// A wider outline is drawn smaller and enlarged, since its cost is the square of this.
enum { MAX_REACH = 32 };
enum { MAX_SIDE = TR_GLYPH_MAX_SIDE - 2 * (MAX_REACH + 2) };

// FreeType's points are in 64ths of a pixel, and may be 32 bits.
enum { SUBPIXELS = 64, FARTHEST_POINT = 1 << 28 };

TrGlyphMatrix tr_glyph_matrix(const TrFont *font, TrGlyphPose pose) {
    double scale = (double)pose.size / font->units_per_em;
    return (TrGlyphMatrix){.xx = scale, .yy = scale, .dx = pose.shift};
}

static FT_Pos to_subpixels(double pixels) {
    return (FT_Pos)round(fmin(fmax(pixels * SUBPIXELS, -FARTHEST_POINT), FARTHEST_POINT));
}

bool tr_glyph_load(const TrFont *font, uint32_t glyph, TrGlyphMatrix matrix, FT_BBox *box) {
    FT_Face face = font->raster->face;
    FT_Outline *outline = &face->glyph->outline;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE ||
        !outline->n_points) {
        return false;
    }
    for (FT_Vector *point = outline->points; point < outline->points + outline->n_points; point++) {
        double x = (double)point->x;
        double y = (double)point->y;
        *point = (FT_Vector){to_subpixels(matrix.xx * x + matrix.xy * y + matrix.dx),
                             to_subpixels(matrix.yx * x + matrix.yy * y + matrix.dy)};
    }
    FT_Outline_Get_CBox(outline, box);
    *box = (FT_BBox){(FT_Pos)floor((double)box->xMin / SUBPIXELS), (FT_Pos)floor((double)box->yMin / SUBPIXELS),
                     (FT_Pos)ceil((double)box->xMax / SUBPIXELS), (FT_Pos)ceil((double)box->yMax / SUBPIXELS)};
    return box->xMax > box->xMin && box->yMax > box->yMin;
}

uint8_t *tr_glyph_fill(const TrFont *font, FT_BBox box) {
    FT_Bitmap bitmap = {.rows = (unsigned)(box.yMax - box.yMin),
                        .width = (unsigned)(box.xMax - box.xMin),
                        .pitch = (int)(box.xMax - box.xMin),
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    bitmap.buffer = tr_alloc_zeroed(bitmap.rows, bitmap.width);
    FT_Outline *outline = &font->raster->face->glyph->outline;
    FT_Outline_Translate(outline, -box.xMin * SUBPIXELS, -box.yMin * SUBPIXELS);
    (void)FT_Outline_Get_Bitmap(font->raster->library, outline, &bitmap);
    return bitmap.buffer;
}

TrGlyphPicture tr_glyph_picture(FT_BBox box, float size, bool colored) {
    int width = (int)(box.xMax - box.xMin);
    int height = (int)(box.yMax - box.yMin);
    return (TrGlyphPicture){
        (int)box.xMin, (int)-box.yMax, width, height, size, colored, tr_alloc_zeroed((size_t)width * height, 4)};
}

static TrGlyphPicture draw_plain(const TrFont *font, TrGlyphPose pose) {
    FT_BBox box;
    while (tr_glyph_load(font, pose.glyph, tr_glyph_matrix(font, pose), &box)) {
        if (box.xMax - box.xMin > MAX_SIDE || box.yMax - box.yMin > MAX_SIDE) {
            pose.size /= 2;
            continue;
        }
        TrGlyphPicture picture = tr_glyph_picture(box, pose.size, false);
        uint8_t *coverage = tr_glyph_fill(font, box);
        for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
            memset(picture.pixels + 4 * i, coverage[i], 4);
        }
        free(coverage);
        return picture;
    }
    return (TrGlyphPicture){0};
}

// FreeType is given the very instance that HarfBuzz measures.
static void use_weight(const TrFont *font, uint16_t weight) {
    if (!font->data.has_weights || font->raster->weight == weight) {
        return;
    }
    font->raster->weight = weight;
    tr_font_use_weight(font, weight);
    unsigned count = 0;
    const int *measured = hb_font_get_var_coords_normalized(font->shaper, &count);
    FT_Fixed *coordinates = tr_alloc_zeroed(count + 1, sizeof *coordinates);
    for (unsigned i = 0; i < count; i++) {
        coordinates[i] = (FT_Fixed)measured[i] * 4; // from 14 bits of fraction to 16
    }
    (void)FT_Set_Var_Blend_Coordinates(font->raster->face, count, coordinates);
    free(coordinates);
}

static TrGlyphPicture draw(const TrFontData *data, TrGlyphPose pose) {
    const TrFont *font = (const TrFont *)data;
    float reach_in_ems = pose.outline / pose.size;
    if (pose.outline > MAX_REACH) {
        pose.size = MAX_REACH / reach_in_ems;
    }
    TrGlyphPicture picture = {0};
    if (!(data->has_colors && tr_glyph_draw_bitmap(font, pose, &picture)) && font->raster) {
        use_weight(font, pose.weight);
        if (!(data->has_colors && tr_glyph_draw_painted(font, pose, &picture))) {
            picture = draw_plain(font, pose);
        }
    }
    if (picture.pixels && pose.outline > 0) {
        tr_glyph_grow(&picture, reach_in_ems * picture.size, pose.hollow);
    }
    return picture;
}

bool tr_font_open_raster(TrFont *font, TrString *cause) {
    font->data.draw = draw;
    if (!font->has_outlines) {
        return true;
    }
    TrFontRaster *raster = font->raster = tr_alloc_zeroed(1, sizeof *raster);
    // Otherwise FreeType hides the outlines of a font that has pictures too.
    FT_Parameter outlines_only = {.tag = FT_PARAM_TAG_IGNORE_SBIX};
    FT_Open_Args source = {.flags = FT_OPEN_MEMORY | FT_OPEN_PARAMS,
                           .memory_base = font->file.start,
                           .memory_size = (FT_Long)font->file.size,
                           .num_params = 1,
                           .params = &outlines_only};
    FT_Error error = FT_Init_FreeType(&raster->library);
    error = error ? error : FT_Open_Face(raster->library, &source, 0, &raster->face);
    if (error) {
        tr_string_format(cause, "the font is damaged: FreeType gives error 0x%02x", (unsigned)error);
    }
    return !error;
}

void tr_font_close_raster(TrFont *font) {
    if (font->raster) {
        (void)FT_Done_FreeType(font->raster->library);
        free(font->raster);
    }
}
