#include "live/merge/rows.h"

#include "base/bits.h"
#include "base/memory.h"
#include "object/walk.h"
#include "state/checksum.h"
#include "state/names.h"

#include <troupe/actor.h>

#include <string.h>

// With more pairs than this left to weigh, as when a large grid is redrawn, they are paired in their order.
enum { MOST_WEIGHED = 1 << 18 };

// What is written of an actor, in terms that hold in both versions.
typedef struct Row {
    const TrClass *type; // in the new game; NULL if it has gone
    uint64_t name, place, values;
    uint64_t traits; // a bit for each value
    vec3s position;
    uint32_t after; // the nearest paired row before it, by its number in the new level from 1
} Row;

typedef struct Rows {
    Row *of[TR_SIDES];
    TrPairing pairing;
    bool by_name, by_place, by_values;
} Rows;

typedef struct Digest {
    const TrGame *game, *new_game;
    uint64_t sum;
} Digest;

const TrClass *tr_class_in(const TrGame *game, const TrClass *type) {
    TrBuiltinName room;
    return !type || type->flags & TR_CLASS_BUILTIN ? type : tr_name_find_class(game, tr_name_of_class(type, &room));
}

static bool is_in_transform(const TrLevelValue *value) {
    return value->offset - offsetof(TrActor, transform) < sizeof(TrTransform);
}

TrTransform tr_row_transform(const TrLevelInfo *level, uint32_t row, TrTransform transform) {
    for (uint32_t i = 0; i < level->actors[row].value_count; i++) {
        const TrLevelValue *value = &level->values[level->actors[row].first_value + i];
        if (is_in_transform(value)) {
            memcpy((char *)&transform + value->offset - offsetof(TrActor, transform), value->value, value->type->size);
        }
    }
    return transform;
}

static uint64_t with_text(uint64_t sum, const char *text) {
    return tr_checksum(sum, text, strlen(text) + 1);
}

// Numbers that stand for names shift from version to version, and so do the rows in references.
static void digest_leaf(void *user, const TrField *member, const TrType *type, const void *value) {
    (void)member;
    Digest *digest = user;
    if (type->kind == TR_KIND_STRING) {
        digest->sum = with_text(digest->sum, tr_str(*(const TrString *)value));
    } else if (type->kind <= TR_KIND_COLOR) {
        digest->sum = tr_checksum(digest->sum, value, type->size);
    } else if (type->kind <= TR_KIND_LEVEL || type->kind == TR_KIND_ENUM) {
        digest->sum = with_text(digest->sum, tr_name_of(digest->game, type, (int32_t)tr_walk_signed(type, value)));
    } else if (type->kind == TR_KIND_CLASS) {
        digest->sum = with_text(digest->sum, tr_class_name(tr_class_in(digest->new_game, tr_walk_pointer(value))));
    }
}

static void begin_record(void *user, const TrField *member) {
    (void)user;
    (void)member;
}

static void begin_items(void *user, const TrField *member, const TrType *element, size_t count) {
    (void)member;
    (void)element;
    ((Digest *)user)->sum += count;
}

static void end_part(void *user) {
    (void)user;
}

static void add_trait(Row *row, const Digest *digest) {
    row->values += digest->sum;
    row->traits |= tr_bit((uint32_t)(digest->sum % 61));
}

static Row read_row(const TrGame *game, const TrGame *new_game, const TrLevelInfo *level, uint32_t number) {
    const TrLevelActor *actor = &level->actors[number];
    TrTransform transform = tr_row_transform(level, number, *(const TrTransform *)tr_type_TrTransform.defaults);
    Row row = {.name = actor->name ? with_text(TR_CHECKSUM_START, level->names[actor->name - 1]) : 0,
               .place = tr_checksum(TR_CHECKSUM_START, &transform, sizeof transform),
               .position = transform.position};
    Digest digest = {game, new_game, 0};
    TrVisitor visitor = {.user = &digest,
                         .leaf = digest_leaf,
                         .begin_record = begin_record,
                         .end_record = end_part,
                         .begin_items = begin_items,
                         .end_items = end_part};
    for (uint32_t i = 0; i < actor->value_count; i++) {
        const TrLevelValue *value = &level->values[actor->first_value + i];
        if (!is_in_transform(value)) {
            digest.sum = TR_CHECKSUM_START + i;
            tr_walk_value(&visitor, NULL, value->type, value->value);
            add_trait(&row, &digest);
        }
    }
    for (uint32_t i = 0; i < actor->tag_count; i++) {
        digest.sum = with_text(TR_CHECKSUM_START, game->tags[level->tags[actor->first_tag + i] - 1].text);
        add_trait(&row, &digest);
    }
    return row;
}

static uint64_t key_of(const void *user, int side, uint32_t number) {
    const Rows *rows = user;
    const Row *row = &rows->of[side][number];
    uint64_t parts[] = {(uintptr_t)row->type, rows->by_name ? row->name : 0, rows->by_place ? row->place : 0,
                        rows->by_values ? row->values : 0};
    return !row->type || (rows->by_name && !row->name) ? 0 : tr_checksum(TR_CHECKSUM_START, parts, sizeof parts) | 1;
}

static void pair_by(Rows *rows, bool name, bool place, bool values) {
    rows->by_name = name;
    rows->by_place = place;
    rows->by_values = values;
    tr_pair_by_key(&rows->pairing, key_of, rows);
}

static bool may_pair(const Row *old, const Row *new) {
    return old->type == new->type && (!old->name || !new->name);
}

static uint32_t free_run(const TrPairing *pairing, int side, uint32_t first) {
    uint32_t end = first;
    while (end < pairing->counts[side] && !pairing->partners[side][end]) {
        end++;
    }
    return end - first;
}

static bool pair_if_same(Rows *rows, uint32_t old, uint32_t new) {
    uint64_t key = key_of(rows, TR_OLD, old);
    bool are_same = key && key == key_of(rows, TR_NEW, new);
    if (are_same) {
        tr_pair(&rows->pairing, old, new);
    }
    return are_same;
}

// Entries that are written alike are told apart by where they stand among the others.
static void pair_unchanged(Rows *rows) {
    TrPairing *pairing = &rows->pairing;
    rows->by_name = false;
    rows->by_place = rows->by_values = true;
    tr_pair_by_sole_key(pairing, key_of, rows);
    for (uint32_t old = 0, length; old < pairing->counts[TR_OLD]; old += length + 1) {
        uint32_t new = old ? pairing->partners[TR_OLD][old - 1] : 0;
        length = free_run(pairing, TR_OLD, old);
        uint32_t other = length ? free_run(pairing, TR_NEW, new) : 0, shorter = other < length ? other : length;
        uint32_t first = 0, last = 1;
        while (first < shorter && (pair_if_same(rows, old + first, new + first) || other == length)) {
            first++;
        }
        while (first + last <= shorter && pair_if_same(rows, old + length - last, new + other - last)) {
            last++;
        }
    }
    tr_pair_by_key(pairing, key_of, rows);
}

// Entries that have only moved, perhaps all at once, still stand between the same neighbours. One that has a place in
// common with some other is left to be weighed.
static void pair_runs(Rows *rows) {
    TrPairing *pairing = &rows->pairing;
    TrPairing by_place = tr_pairing_copy(pairing);
    rows->by_values = false;
    tr_pair_by_key(&by_place, key_of, rows);
    for (uint32_t old = 0, length; old < pairing->counts[TR_OLD]; old += length + 1) {
        uint32_t new = old ? pairing->partners[TR_OLD][old - 1] : 0;
        length = free_run(pairing, TR_OLD, old);
        bool are_alike = length && free_run(pairing, TR_NEW, new) == length;
        for (uint32_t i = 0; are_alike && i < length; i++) {
            const Row *a = &rows->of[TR_OLD][old + i], *b = &rows->of[TR_NEW][new + i];
            are_alike = may_pair(a, b) && a->values == b->values && !by_place.partners[TR_OLD][old + i] &&
                        !by_place.partners[TR_NEW][new + i];
        }
        for (uint32_t i = 0; are_alike && i < length; i++) {
            tr_pair(pairing, old + i, new + i);
        }
    }
    tr_pairing_free(&by_place);
}

typedef struct Candidate {
    float cost;
    uint32_t old, new;
} Candidate;

// Below 0 if they have nothing in common but their class.
static float cost_of(const Row *old, const Row *new) {
    bool same_place = old->place == new->place, same_values = old->values == new->values;
    bool same_gap = old->after == new->after;
    if (!may_pair(old, new) || !(same_place || same_values || same_gap || old->traits & new->traits)) {
        return -1;
    }
    float distance = glms_vec3_distance(old->position, new->position);
    float differences = (float)tr_bit_count(old->traits ^ new->traits);
    return (same_place ? 0.0F : 6.0F) + (same_values ? 0.0F : 3 + differences / (1 + differences)) +
           (same_gap ? 0.0F : 2.0F) + (distance < FLT_MAX ? 0.5F * distance / (1 + distance) : 0.5F);
}

static int cheapest_first(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    if (a->cost != b->cost) {
        return a->cost < b->cost ? -1 : 1;
    }
    return a->old != b->old ? (a->old > b->old) - (a->old < b->old) : (a->new > b->new) - (a->new < b->new);
}

typedef TR_ARRAY(uint32_t) Numbers;

static Numbers list_free_rows(Rows *rows, int side) {
    Numbers numbers = {0};
    for (uint32_t number = 0, after = 0; number < rows->pairing.counts[side]; number++) {
        uint32_t partner = rows->pairing.partners[side][number];
        rows->of[side][number].after = after;
        if (partner) {
            after = side == TR_OLD ? partner : number + 1;
        } else {
            TR_PUSH(numbers, number);
        }
    }
    return numbers;
}

static void pair_most_alike(Rows *rows, Numbers olds, Numbers news) {
    TR_ARRAY(Candidate) candidates = {0};
    for (size_t i = 0; i < olds.count; i++) {
        for (size_t n = 0; n < news.count; n++) {
            float cost = cost_of(&rows->of[TR_OLD][olds.items[i]], &rows->of[TR_NEW][news.items[n]]);
            if (cost >= 0) {
                TR_PUSH(candidates, (Candidate){cost, olds.items[i], news.items[n]});
            }
        }
    }
    if (candidates.count) {
        qsort(candidates.items, candidates.count, sizeof *candidates.items, cheapest_first);
    }
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate next = candidates.items[i];
        if (!rows->pairing.partners[TR_OLD][next.old] && !rows->pairing.partners[TR_NEW][next.new]) {
            tr_pair(&rows->pairing, next.old, next.new);
        }
    }
    free(candidates.items);
}

TrPairing tr_rows_match(const TrGame *const games[TR_SIDES], const TrLevelInfo *const levels[TR_SIDES]) {
    Rows rows = {.pairing = tr_pairing_new(levels[TR_OLD]->actor_count, levels[TR_NEW]->actor_count)};
    for (int side = 0; side < TR_SIDES; side++) {
        const TrLevelInfo *level = levels[side];
        Row *read = rows.of[side] = tr_alloc_zeroed(level->actor_count + 1, sizeof(Row));
        for (uint32_t number = 0; number < level->actor_count; number++) {
            const TrClass *type = level->actors[number].type;
            read[number] = read_row(games[side], games[TR_NEW], level, number);
            bool repeats = number && type == level->actors[number - 1].type;
            read[number].type = repeats ? read[number - 1].type : tr_class_in(games[TR_NEW], type);
        }
    }
    pair_by(&rows, true, false, false);
    pair_unchanged(&rows);
    pair_runs(&rows);
    Numbers olds = list_free_rows(&rows, TR_OLD), news = list_free_rows(&rows, TR_NEW);
    if (olds.count * news.count <= MOST_WEIGHED) {
        pair_most_alike(&rows, olds, news);
    } else {
        pair_by(&rows, false, true, false);
        pair_by(&rows, false, false, true);
        pair_by(&rows, false, false, false);
    }
    free(olds.items);
    free(news.items);
    free(rows.of[TR_OLD]);
    free(rows.of[TR_NEW]);
    return rows.pairing;
}
