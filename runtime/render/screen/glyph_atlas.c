#include "render/screen/glyph_atlas.h"

#include <string.h>

// A blank border keeps filtering from reaching a neighbour, so old glyphs need never be wiped.
enum { SIDE = 2048, BORDER = 1, SHELF_STEP = 8, SLOT_BITS = 14, SLOTS = 1 << SLOT_BITS, MAX_GLYPHS = SLOTS / 4 * 3 };

_Static_assert(TR_GLYPH_MAX_SIDE + 2 * BORDER <= SIDE, "an empty atlas has room for any glyph");
_Static_assert(sizeof(TrGlyphKey) == 24, "keys are compared as bytes, so they have no padding");

void tr_glyph_atlas_init(TrGlyphAtlas *atlas) {
    atlas->slots = tr_alloc_zeroed(SLOTS, sizeof *atlas->slots);
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void tr_glyph_atlas_free(TrGlyphAtlas *atlas) {
    glDeleteTextures(1, &atlas->texture);
    free(atlas->slots);
    free(atlas->shelves.items);
    free(atlas->pixels.items);
}

void tr_glyph_atlas_clear(TrGlyphAtlas *atlas) {
    memset(atlas->slots, 0, SLOTS * sizeof *atlas->slots);
    atlas->count = 0;
    atlas->shelves.count = 0;
}

// The key's own slot, or the empty one where it belongs.
static TrAtlasGlyph *slot_of(const TrGlyphAtlas *atlas, TrGlyphKey key) {
    uint64_t bits = key.font ^ ((uint64_t)key.glyph << 32 | (uint64_t)key.size << 16 | key.shift);
    bits += (uint64_t)key.weight << 48 | (uint64_t)key.outline << 24 | key.ink;
    for (size_t i = (bits * 0x9e3779b97f4a7c15U) >> (64 - SLOT_BITS);; i = (i + 1) % SLOTS) {
        TrAtlasGlyph *slot = &atlas->slots[i];
        if (!slot->key.size || !memcmp(&slot->key, &key, sizeof key)) {
            return slot;
        }
    }
}

// A shelf with room, or NULL.
static TrAtlasShelf *find_shelf(TrGlyphAtlas *atlas, int width, int height) {
    int shelf_height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int bottom = 0;
    for (size_t i = 0; i < atlas->shelves.count; i++) {
        TrAtlasShelf *shelf = &atlas->shelves.items[i];
        if (shelf->height >= height && shelf->height <= shelf_height * 3 / 2 && shelf->used + width <= SIDE) {
            return shelf;
        }
        bottom = shelf->y + shelf->height;
    }
    if (bottom + shelf_height > SIDE) {
        return NULL;
    }
    TR_PUSH(atlas->shelves, (TrAtlasShelf){bottom, shelf_height, 0});
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

static void upload(TrGlyphAtlas *atlas, const TrGlyphPicture *picture, int x, int y) {
    size_t width = (size_t)picture->width + 2 * BORDER;
    size_t height = (size_t)picture->height + 2 * BORDER;
    TR_RESERVE(atlas->pixels, 4 * width * height);
    memset(atlas->pixels.items, 0, 4 * width * height);
    for (size_t row = 0, bytes = 4 * (size_t)picture->width; row < (size_t)picture->height; row++) {
        memcpy(atlas->pixels.items + 4 * ((row + BORDER) * width + BORDER), picture->pixels + row * bytes, bytes);
    }
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, (GLsizei)width, (GLsizei)height, GL_RGBA, GL_UNSIGNED_BYTE,
                    atlas->pixels.items);
}

static bool add_picture(TrGlyphAtlas *atlas, const TrFontData *font, TrAtlasGlyph *glyph) {
    TrGlyphKey key = glyph->key;
    TrGlyphPose pose = {.glyph = key.glyph,
                        .weight = key.weight,
                        .size = (float)key.size / TR_GLYPH_STEPS,
                        .shift = (float)key.shift / TR_GLYPH_STEPS,
                        .outline = (float)key.outline / TR_GLYPH_STEPS,
                        .hollow = key.hollow,
                        .ink = key.ink};
    TrGlyphPicture picture = font->draw(font, pose);
    if (!picture.pixels) {
        return true;
    }
    int width = picture.width + 2 * BORDER;
    int height = picture.height + 2 * BORDER;
    TrAtlasShelf *shelf = find_shelf(atlas, width, height);
    if (shelf) {
        upload(atlas, &picture, shelf->used, shelf->y);
        float stretch = pose.size / picture.size;
        glyph->region = tr_rect((float)shelf->used, (float)shelf->y, (float)width, (float)height);
        glyph->area = tr_rect((float)(picture.x - BORDER) * stretch, (float)(picture.y - BORDER) * stretch,
                              (float)width * stretch, (float)height * stretch);
        glyph->colored = picture.colored;
        shelf->used += width;
    }
    free(picture.pixels);
    return shelf != NULL;
}

const TrAtlasGlyph *tr_glyph_atlas_find(TrGlyphAtlas *atlas, const TrFontData *font, TrGlyphKey key) {
    TrAtlasGlyph *slot = slot_of(atlas, key);
    if (!slot->key.size) {
        TrAtlasGlyph glyph = {.key = key};
        if (atlas->count == MAX_GLYPHS || !add_picture(atlas, font, &glyph)) {
            return NULL;
        }
        *slot = glyph;
        atlas->count++;
    }
    return slot;
}
