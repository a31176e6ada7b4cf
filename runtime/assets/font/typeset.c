// Sets text in lines: shapes each run of one font, script and direction, and wraps to a width.
#include "assets/font/paragraph.h"

enum { SPACES_TO_A_TAB = 4 };

// A line is shaped afresh, and may then be a little wider than it was within its paragraph.
enum { MOST_TRIES_AT_A_LINE = 4 };

// HarfBuzz looks back from each mark for its letter, so a longer row of them is shaped in pieces.
enum { MOST_MARKS_IN_A_ROW = 64 };

typedef struct Span {
    size_t start, end;
} Span;

typedef struct Run {
    Span glyphs;
    int64_t width;
} Run;

typedef struct Setter {
    const TrTextOrder *order;
    TrSetText *set;
    TrParagraph paragraph;
    hb_buffer_t *buffer;
    int64_t tab_stop;
    bool is_wrapping; // so the letters keep the advances that they have in the whole paragraph
    // Of the line in hand, in the order of reading.
    TR_ARRAY(Run) runs;
    TR_ARRAY(uint8_t) levels;
    TR_ARRAY(int32_t) from_left;
} Setter;

static const TrFont *font_at(const Setter *setter, size_t index) {
    return (const TrFont *)setter->order->chain.fonts[index];
}

// Bounded, so that no sum of them overflows.
static int64_t to_text_units(const TrFont *font, hb_position_t length) {
    int64_t units = (int64_t)length * TR_TEXT_EM / font->units_per_em;
    return units < INT32_MIN ? INT32_MIN : units > INT32_MAX ? INT32_MAX : units;
}

static float to_ems(int64_t units) {
    return (float)((double)units / TR_TEXT_EM);
}

static int64_t tab_advance(const Setter *setter, int64_t pen) {
    int64_t stop = setter->tab_stop;
    return stop > 0 ? ((pen + stop / 100) / stop + 1) * stop - pen : 0;
}

// Adds its glyphs from its own left end, and gives its width.
static int64_t shape_run(Setter *setter, Span span) {
    TrLetter *letters = setter->paragraph.letters.items;
    TrLetter first = letters[span.start];
    const TrFont *font = font_at(setter, first.font);
    hb_buffer_t *buffer = setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_set_direction(buffer, first.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, first.script); // and no language, which would be the machine's
    hb_buffer_add_codepoints(buffer, setter->paragraph.codes.items, (int)setter->paragraph.codes.count,
                             (unsigned)span.start, (int)(span.end - span.start));
    (void)hb_shape_full(font->shaper, buffer, NULL, 0, (const char *const[]){"ot", NULL});

    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    int64_t pen = 0;
    for (unsigned i = 0; i < count; i++) {
        TR_PUSH(setter->set->glyphs, (TrSetGlyph){(uint16_t)glyphs[i].codepoint, first.font,
                                                  to_ems(pen + to_text_units(font, places[i].x_offset)),
                                                  -to_ems(to_text_units(font, places[i].y_offset))});
        int64_t advance = to_text_units(font, places[i].x_advance);
        letters[glyphs[i].cluster].advance += setter->is_wrapping ? 0 : advance;
        pen += advance;
    }
    return pen;
}

// A tab is a run of its own.
static size_t end_of_run(const TrParagraph *paragraph, Span line) {
    const TrLetter *letters = paragraph->letters.items;
    const uint32_t *codes = paragraph->codes.items;
    TrLetter first = letters[line.start];
    size_t end = line.start + 1;
    for (int marks = 0; end < line.end && marks < MOST_MARKS_IN_A_ROW; end++) {
        TrLetter next = letters[end];
        if (codes[line.start] == '\t' || codes[end] == '\t' || next.font != first.font || next.level != first.level ||
            next.script != first.script) {
            break;
        }
        marks = next.starts_cluster && !tr_is_invisible(codes[end]) ? 0 : marks + 1;
    }
    return end;
}

// Replaces the line in hand, whose glyphs start at `first`, and gives its width.
static int64_t shape_line(Setter *setter, Span line, size_t first) {
    setter->runs.count = setter->levels.count = 0;
    setter->set->glyphs.count = first;
    int64_t width = 0;
    for (size_t start = line.start, end = 0; start < line.end; start = end) {
        end = end_of_run(&setter->paragraph, (Span){start, line.end});
        Run run = {.glyphs.start = setter->set->glyphs.count};
        bool is_tab = setter->paragraph.codes.items[start] == '\t';
        run.width = is_tab ? tab_advance(setter, width) : shape_run(setter, (Span){start, end});
        run.glyphs.end = setter->set->glyphs.count;
        width += run.width;
        TR_PUSH(setter->runs, run);
        TR_PUSH(setter->levels, setter->paragraph.letters.items[start].level);
    }
    return width;
}

// Moves the runs of the line in hand to their places.
static void finish_line(Setter *setter, size_t first) {
    TrSetText *set = setter->set;
    TR_RESERVE(setter->from_left, setter->runs.count);
    tr_order_runs(setter->levels.items, setter->runs.count, setter->from_left.items);
    int64_t pen = 0;
    for (size_t n = 0; n < setter->runs.count; n++) {
        Run run = setter->runs.items[setter->from_left.items[n]];
        for (size_t i = run.glyphs.start; i < run.glyphs.end; i++) {
            set->glyphs.items[i].x += to_ems(pen);
        }
        pen += run.width;
    }
    TR_PUSH(set->lines, (TrSetLine){first, set->glyphs.count - first, pen});
    set->width = pen > set->width ? pen : set->width;
}

// Where the line that starts a span ends: at the span's end if that fits, or the last break that does, or within a
// word that is too long. It always holds a cluster, and the spaces after it.
static size_t end_of_line(const Setter *setter, Span span, bool must_shorten) {
    const TrLetter *letters = setter->paragraph.letters.items;
    const uint32_t *codes = setter->paragraph.codes.items;
    size_t last_break = 0;
    size_t last_cluster = 0;
    bool has_ink = false;
    int64_t pen = 0;
    for (size_t i = span.start; i < span.end; i++) {
        bool is_ink = !tr_is_breaking_space(codes[i]) && !tr_is_invisible(codes[i]);
        last_break = has_ink && letters[i].may_start_line ? i : last_break;
        last_cluster = has_ink && is_ink && letters[i].starts_cluster ? i : last_cluster;
        has_ink = has_ink || is_ink;
        pen += codes[i] == '\t' ? tab_advance(setter, pen) : letters[i].advance;
        if (is_ink && pen > setter->order->wrap_width && last_cluster) {
            return last_break ? last_break : last_cluster;
        }
    }
    return !must_shorten || !last_cluster ? span.end : last_break ? last_break : last_cluster;
}

// Shapes a line with no spaces at its end, and with a hyphen if it was broken at a soft one.
static int64_t shape_broken_line(Setter *setter, Span line, size_t first) {
    uint32_t *codes = setter->paragraph.codes.items;
    if (line.end < setter->paragraph.codes.count && codes[line.end - 1] == TR_SOFT_HYPHEN) {
        codes[line.end - 1] = '-';
        int64_t width = shape_line(setter, line, first);
        codes[line.end - 1] = TR_SOFT_HYPHEN;
        return width;
    }
    size_t end = line.end;
    while (end > line.start &&
           (tr_is_breaking_space(codes[end - 1]) ||
            (tr_is_invisible(codes[end - 1]) && setter->paragraph.letters.items[end - 1].starts_cluster))) {
        end--;
    }
    return shape_line(setter, (Span){line.start, end}, first);
}

// The paragraph has been shaped as one line, which gave each letter its advance.
static void wrap(Setter *setter, size_t first) {
    tr_paragraph_find_breaks(&setter->paragraph);
    size_t count = setter->paragraph.codes.count;
    for (Span line = {0, 0}; line.end < count; first = setter->set->glyphs.count) {
        line = (Span){line.end, end_of_line(setter, (Span){line.end, count}, false)};
        for (int tries = 1;
             shape_broken_line(setter, line, first) > setter->order->wrap_width && tries < MOST_TRIES_AT_A_LINE;
             tries++) {
            size_t shorter = end_of_line(setter, line, true);
            if (shorter == line.end) {
                break;
            }
            line.end = shorter;
        }
        finish_line(setter, first);
    }
}

static void set_paragraph(Setter *setter) {
    tr_paragraph_choose_fonts(&setter->paragraph, &setter->order->chain);
    tr_paragraph_find_levels(&setter->paragraph);
    size_t first = setter->set->glyphs.count;
    int64_t width = shape_line(setter, (Span){0, setter->paragraph.codes.count}, first);
    if (setter->order->wrap_width >= 0 && width > setter->order->wrap_width) {
        setter->is_wrapping = true;
        wrap(setter, first);
        setter->is_wrapping = false;
    } else {
        finish_line(setter, first);
    }
}

void tr_font_set_text(const TrTextOrder *order, TrSetText *set) {
    Setter setter = {.order = order, .set = set, .buffer = hb_buffer_create()};
    for (uint32_t i = 0; i < order->chain.count; i++) {
        tr_font_use_weight(font_at(&setter, i), order->weight);
    }
    const TrFont *font = font_at(&setter, 0);
    hb_codepoint_t space = 0;
    (void)hb_font_get_nominal_glyph(font->shaper, ' ', &space);
    setter.tab_stop = SPACES_TO_A_TAB * to_text_units(font, hb_font_get_glyph_h_advance(font->shaper, space));

    for (const char *text = order->text; text;) {
        text = tr_paragraph_read(&setter.paragraph, text);
        set_paragraph(&setter);
    }
    hb_buffer_destroy(setter.buffer);
    free(setter.paragraph.codes.items);
    free(setter.paragraph.letters.items);
    free(setter.runs.items);
    free(setter.levels.items);
    free(setter.from_left.items);
}
