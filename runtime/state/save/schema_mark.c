#include "state/save/schema_mark.h"

#include "state/checksum.h"
#include "state/names.h"
#include "state/version.h"
#include "world/engine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Marker {
    uint64_t sum;
    TR_ARRAY(const TrType *) met; // a struct may hold a list of itself
} Marker;

static void mark_number(Marker *marker, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        marker->sum = tr_checksum(marker->sum, &(unsigned char){(unsigned char)(number >> shift)}, 1);
    }
}

static void mark_text(Marker *marker, const char *text) {
    marker->sum = tr_checksum(marker->sum, text ? text : "", text ? strlen(text) + 1 : 1);
}

static void mark_class_name(Marker *marker, const TrClass *type) {
    TrBuiltinName room;
    mark_text(marker, type ? tr_name_of_class(type, &room) : NULL);
}

static void mark_type(Marker *marker, const TrType *type);

static void mark_fields(Marker *marker, const TrField *fields, uint32_t count) {
    mark_number(marker, count);
    for (uint32_t i = 0; i < count; i++) {
        mark_text(marker, fields[i].name.text);
        mark_number(marker, fields[i].flags);
        mark_type(marker, fields[i].flags & TR_FIELD_TRANSIENT ? NULL : fields[i].type);
    }
}

static void mark_type(Marker *marker, const TrType *type) {
    mark_number(marker, type ? type->kind + 1 : 0);
    if (!type) {
        return;
    }
    mark_text(marker, type->name.text);
    if (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) {
        for (size_t i = 0; i < marker->met.count; i++) {
            if (marker->met.items[i] == type) {
                mark_number(marker, i);
                return;
            }
        }
        TR_PUSH(marker->met, type);
        mark_fields(marker, type->fields, type->count);
        return;
    }
    mark_number(marker, (uint64_t)type->count << 32 | type->size);
    for (uint32_t i = 0; type->kind == TR_KIND_ENUM && i < type->count; i++) {
        mark_text(marker, type->names[i].text);
    }
    mark_class_name(marker, type->target);
    mark_type(marker, type->element);
}

static void mark_class(Marker *marker, const TrClass *type) {
    mark_class_name(marker, type);
    mark_class_name(marker, type->depth ? type->ancestors[type->depth - 1] : NULL);
    mark_number(marker, type->flags);
    mark_fields(marker, type->fields, type->field_count);
    mark_type(marker, type->options);
    mark_number(marker, type->component_count);
    for (uint32_t i = 0; i < type->component_count; i++) {
        mark_text(marker, type->components[i].name.text);
        mark_class_name(marker, type->components[i].type);
    }
    mark_number(marker, type->listener_count);
    for (uint32_t i = 0; i < type->listener_count; i++) {
        TrBuiltinName room;
        mark_text(marker, tr_name_of_event(type->listeners[i].event, &room));
    }
    mark_number(marker, type->timer_method_count);
    for (uint32_t i = 0; i < type->timer_method_count; i++) {
        mark_text(marker, type->timer_methods[i]->name.text);
        mark_type(marker, type->timer_methods[i]->arguments);
    }
}

static void mark_module(Marker *marker, const TrModule *module) {
    mark_number(marker, module->class_count);
    for (uint32_t i = 0; i < module->class_count; i++) {
        mark_class(marker, module->classes[i]);
    }
}

static void mark_names(Marker *marker, const TrGame *game, const TrType *type, uint32_t count) {
    mark_number(marker, count);
    for (uint32_t number = 0; number <= count; number++) { // some count from 0, and some from 1
        mark_text(marker, tr_name_of(game, type, (int32_t)number));
    }
}

TrSchemaMark tr_schema_mark(const TrEngine *engine) {
    const TrGame *game = engine->game;
    Marker marker = {.sum = TR_CHECKSUM_START};
    mark_number(&marker, TR_SIMULATION_VERSION); // the rules of a load may change with it
    mark_text(&marker, game->name);
    mark_class_name(&marker, game->instance);
    mark_module(&marker, &tr_framework_);
    mark_module(&marker, &game->module);
    mark_names(&marker, game, &tr_type_TrTag, game->tag_count);
    mark_names(&marker, game, &tr_type_TrChannel, game->channel_count);
    mark_names(&marker, game, &tr_type_TrAction, game->action_count);
    mark_names(&marker, game, &tr_type_TrCue, game->cue_count);
    mark_names(&marker, game, &tr_type_TrAsset, game->asset_count);
    mark_names(&marker, game, &tr_type_TrLevel, game->level_count);
    for (uint32_t i = 0; i < game->asset_count; i++) {
        mark_number(&marker, game->assets[i].kind);
    }
    for (uint32_t i = 0; i < game->level_count; i++) {
        mark_class_name(&marker, game->levels[i].mode);
    }
    for (uint32_t number = 0; number < tr_state_part_count(engine); number++) {
        mark_type(&marker, tr_state_part(engine, number).type);
    }
    free((void *)marker.met.items);
    TrSchemaMark mark;
    (void)snprintf(mark.digits, sizeof mark.digits, "%016" PRIx64, marker.sum);
    return mark;
}
