// The values of the objects that stay.
#include "live/merge/merge.h"

#include "live/merge/rows.h"
#include "live/serials.h"
#include "state/names.h"
#include "systems/view/view.h"
#include "world/census.h"
#include "world/fixed.h"

static int compare_twins(const void *left, const void *right) {
    const TrTwins *a = left, *b = right;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

TrTwins *tr_twins_of(const TrMerge *merge, uint64_t serial) {
    return bsearch(&(TrTwins){.serial = serial}, merge->twins.items, merge->twins.count, sizeof(TrTwins),
                   compare_twins);
}

static void note_new(void *user, TrObject *object) {
    TR_PUSH(((TrMerge *)user)->twins, (TrTwins){.serial = tr_handle_serial(object->tr_handle), .new = object});
}

static void note_old(void *merge, TrObject *object) {
    TrTwins *twins = tr_twins_of(merge, tr_handle_serial(object->tr_handle));
    if (twins) {
        twins->old = object;
    }
}

static void pair_tags(TrMerge *merge) {
    const TrGame *old = merge->engines[TR_OLD]->game, *game = merge->engines[TR_NEW]->game;
    merge->old_tags = tr_alloc_zeroed(game->tag_count + 1, sizeof *merge->old_tags);
    for (TrTag was = 1; (uint32_t)was <= old->tag_count; was++) {
        TrTag tag = tr_name_find(game, &tr_type_TrTag, old->tags[was - 1].text);
        if (tag > 0 && (!merge->old_tags[tag] || strcmp(old->tags[was - 1].text, game->tags[tag - 1].text) == 0)) {
            merge->old_tags[tag] = was;
        }
    }
}

static void merge_tags(TrMerge *merge, const TrActor *earlier, TrActor *actor, TrWrittenTags old, TrWrittenTags new) {
    for (TrTag tag = 1; (uint32_t)tag <= actor->engine->game->tag_count; tag++) {
        TrTag was = merge->old_tags[tag];
        bool is_written = tr_written_has_tag(new, tag);
        if (!was || (tr_actor_has_tag(earlier, was) == tr_written_has_tag(old, was) &&
                     !tr_merge_was_played(&merge->values, TR_TAGS_OFFSET, (uint32_t)was))) {
            tr_actor_set_tag_(actor, tag, is_written);
        } else if (tr_actor_has_tag(actor, tag) == is_written) {
            tr_merge_note_played(&merge->values, TR_TAGS_OFFSET, (uint32_t)tag);
        }
    }
}

static void begin_object(TrMerge *merge, uint64_t serial, const void *old, const void *new) {
    TrValueMerge *values = &merge->values;
    values->serial = serial;
    values->starts[TR_OLD] = old;
    values->starts[TR_NEW] = new;
    values->by_hand = tr_hand_changes_have_touched(merge->hand_changes, serial);
    values->unsettled = NULL;
    values->changed = false;
}

// A part of the transform that the level now writes otherwise is taken, whatever play has made of it.
static bool move(const TrMerge *merge, TrActor *actor, uint32_t old_row, uint32_t row, const TrActor *baseline) {
    TrTransform unwritten;
    memset(&unwritten, UINT8_MAX, sizeof unwritten);
    TrTransform old = tr_row_transform(merge->levels[TR_OLD], old_row, unwritten);
    TrTransform new = tr_row_transform(merge->levels[TR_NEW], row, unwritten);
    bool moved = false;
    for (uint32_t i = 0; i < tr_type_TrTransform.count; i++) {
        const TrField *part = &tr_type_TrTransform.fields[i];
        if (memcmp((const char *)&old + part->offset, (const char *)&new + part->offset, part->type->size) != 0) {
            memcpy((char *)&actor->transform + part->offset, (const char *)&baseline->transform + part->offset,
                   part->type->size);
            moved = true;
        }
    }
    return moved;
}

// Where the new construct has no one answer, the object's own value stands for it, and so stays.
static const char *new_start(TrMerge *merge, const TrConstructed *birth, const TrObject *object) {
    if (!birth || !birth->unsettled) {
        return birth ? birth->bytes : object->tr_class->defaults;
    }
    TR_RESERVE(merge->room, birth->type->size);
    for (size_t i = 0; i < birth->type->size; i++) {
        merge->room.items[i] = (birth->unsettled[i] ? (const char *)object : birth->bytes)[i];
    }
    return merge->room.items;
}

// What the old construct varied, less what the level wrote over that.
static const bool *old_unsettled(TrMerge *merge, const TrConstructed *birth, uint32_t row) {
    if (!birth || !birth->unsettled) {
        return NULL;
    }
    TR_RESERVE(merge->unsettled, birth->type->size);
    memcpy(merge->unsettled.items, birth->unsettled, birth->type->size);
    const TrLevelInfo *level = merge->levels[TR_OLD];
    TrLevelSpan span = birth->type->root == TR_ROOT_GAME_MODE ? level->mode_values
                       : row                                  ? tr_row_values(level, row - 1)
                                                              : (TrLevelSpan){0};
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        memset(merge->unsettled.items + level->values[i].offset, false, level->values[i].type->size);
    }
    return merge->unsettled.items;
}

void tr_merge_twins(TrMerge *merge, TrTwins *twins) {
    TrObject *object = twins->new;
    uint32_t old_row = twins->row ? merge->rows.partners[TR_NEW][twins->row - 1] : 0;
    TrBirths births = tr_merge_births(merge, twins);
    const char *old = births.old ? births.old->bytes : twins->old->tr_class->defaults;
    const char *start = new_start(merge, births.new, object), *new = start;
    if (twins->row) {
        old = tr_written_row(&merge->baselines[TR_OLD], old_row - 1, old);
        new = tr_written_row(&merge->baselines[TR_NEW], twins->row - 1, new);
    } else if (object->tr_class->root == TR_ROOT_GAME_MODE) {
        old = tr_written_mode(&merge->baselines[TR_OLD], old);
        new = tr_written_mode(&merge->baselines[TR_NEW], new);
    }
    twins->lacks_actor = new != start && merge->baselines[TR_NEW].lacks_actor;
    begin_object(merge, twins->serial, twins->old, object);
    merge->values.unsettled = old_unsettled(merge, births.old, old_row);
    tr_merge_object(&merge->values, twins->old, old, object, new);
    TrActor *actor = tr_cast(TrActor, object);
    if (actor) {
        bool settled = births.old && births.old->tags && births.new->tags;
        merge_tags(
            merge, (const TrActor *)twins->old, actor,
            (TrWrittenTags){twins->old->tr_class, merge->levels[TR_OLD], old_row, settled ? births.old->tags : NULL},
            (TrWrittenTags){object->tr_class, merge->levels[TR_NEW], twins->row, settled ? births.new->tags : NULL});
    }
    if (actor && twins->row && move(merge, actor, old_row - 1, twins->row - 1, (const void *)new)) {
        merge->moved_count += !merge->moved[twins->row - 1];
        merge->moved[twins->row - 1] = merge->values.changed = true;
    }
    if (merge->values.changed) {
        tr_actor_refresh_(tr_actor_behind(object));
    }
}

static void merge_camera(TrMerge *merge) {
    const TrType *type = &tr_type_TrCamera;
    TrOldValue old = {type, (const char *)&tr_view_of(merge->engines[TR_OLD])->state.camera,
                      tr_written_camera(&merge->baselines[TR_OLD])};
    TrNewValue new = {type, (char *)&tr_view_of(merge->engines[TR_NEW])->state.camera,
                      tr_written_camera(&merge->baselines[TR_NEW])};
    begin_object(merge, 0, old.value, new.value);
    tr_merge_value(&merge->values, old, new);
}

static void carry_placements(TrMerge *merge) {
    const TrPlacements *old = tr_placements_of(merge->engines[TR_OLD]);
    TrPlacements *placements = tr_placements_of(merge->engines[TR_NEW]);
    for (uint32_t row = 0; row < merge->rows.counts[TR_NEW]; row++) {
        uint32_t partner = merge->rows.partners[TR_NEW][row];
        TR_PUSH(placements->rows, partner ? old->rows.items[partner - 1] : (TrPlacement){0});
    }
    for (uint32_t row = 0; row < merge->rows.counts[TR_OLD]; row++) {
        TrTwins *twins = tr_twins_of(merge, old->rows.items[row].serial);
        if (twins && twins->new->alive && merge->rows.partners[TR_OLD][row]) {
            twins->row = merge->rows.partners[TR_OLD][row];
        } else if (twins && twins->new->alive) {
            TR_PUSH(merge->removed, (TrActor *)twins->new);
        }
    }
}

void tr_merge_begin(TrMerge *merge, const TrEra *source, TrEra *era, const TrHandChanges *hand_changes,
                    TrString *notes) {
    TrEngine *old = source->engine, *engine = era->engine;
    *merge = (TrMerge){.engines = {old, engine},
                       .levels = {tr_open_level(old), tr_open_level(engine)},
                       .values = {{old->game, engine->game}, .old_played = &source->played, .played = &era->played},
                       .hand_changes = hand_changes,
                       .baselines = {{.engine = old}, {.engine = engine}}};
    merge->rows = tr_rows_match(merge->values.games, merge->levels);
    merge->moved = tr_alloc_zeroed(merge->rows.counts[TR_NEW] + 1, sizeof *merge->moved);
    tr_census(engine, TR_TRAIT_ANY, note_new, merge);
    qsort(merge->twins.items, merge->twins.count, sizeof(TrTwins), compare_twins);
    tr_census(old, TR_TRAIT_ANY, note_old, merge);
    carry_placements(merge);
    if (old->game == engine->game) {
        for (size_t i = 0; i < source->played.count; i++) {
            TR_PUSH(era->played, source->played.items[i]);
        }
        return;
    }
    pair_tags(merge);
    tr_merge_try_constructs(merge, source, era, notes);
    for (size_t i = 0; i < merge->twins.count; i++) {
        if (tr_twins_stay(&merge->twins.items[i])) {
            tr_merge_twins(merge, &merge->twins.items[i]);
        }
    }
    merge_camera(merge);
}

void tr_merge_link_added(TrMerge *merge) {
    for (size_t i = 0; i < merge->twins.count; i++) {
        if (merge->twins.items[i].lacks_actor && merge->twins.items[i].new->alive) {
            tr_merge_twins(merge, &merge->twins.items[i]);
        }
    }
    tr_written_camera(&merge->baselines[TR_NEW]);
    if (merge->baselines[TR_NEW].linked.count) {
        merge_camera(merge);
    }
}

void tr_merge_free(TrMerge *merge) {
    tr_written_free(&merge->baselines[TR_OLD]);
    tr_written_free(&merge->baselines[TR_NEW]);
    tr_pairing_free(&merge->rows);
    free(merge->twins.items);
    free((void *)merge->added);
    free(merge->moved);
    free((void *)merge->trials.items);
    free(merge->room.items);
    free(merge->unsettled.items);
    tr_commons_close(merge->commons);
    free(merge->old_tags);
    free((void *)merge->removed.items);
}
