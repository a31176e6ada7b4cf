#include "live/inspector/edits/writes.h"

#include "live/inspector/edits/baseline.h"
#include "live/spelling.h"
#include "state/dump_value.h"

#include <troupe/troupe.h>

#include <math.h>
#include <string.h>

static const TrComponentSlot *slot_of(const TrObject *object) {
    return tr_cast(TrComponent, object) ? tr_dump_slot_of(tr_cast(TrComponent, object)) : NULL;
}

const TrClass *tr_class_to_write(const TrObject *object) {
    const TrClass *type = slot_of(object) ? tr_class_of(tr_actor_behind(object)) : tr_class_of(object);
    return type && !(type->flags & TR_CLASS_BUILTIN) ? type : NULL;
}

bool tr_level_holds(const TrLive *live, const TrObject *object) {
    if (tr_cast(TrActor, object) || slot_of(object)) {
        return tr_live_placement_of(live, tr_actor_behind(object)) >= 0;
    }
    return !object || tr_cast(TrGameMode, object);
}

static TrJsonWriter begin_edit(const char *operation) {
    TrJsonWriter json = {0};
    tr_json_begin_object(&json, NULL, TR_JSON_FLAT);
    tr_json_text(&json, "op", operation);
    return json;
}

static void add_placement(TrJsonWriter *json, const TrLive *live, const TrObject *object) {
    tr_json_text(json, "level", tr_open_level(tr_live_engine(live))->name.text);
    if (tr_actor_behind(object)) {
        tr_json_signed(json, "actor", tr_live_placement_of(live, tr_actor_behind(object)));
    } else {
        tr_json_text(json, "actor", object ? "mode" : "camera");
    }
}

static void begin_value(TrJsonWriter *json, const TrComponentSlot *slot, const char *path) {
    TrString whole = {0};
    tr_string_format(&whole, "%s%s%s", slot ? slot->name.text : "", slot ? "." : "", path);
    tr_json_begin_array(json, "values", TR_JSON_FLAT);
    tr_json_begin_object(json, NULL, TR_JSON_FLAT);
    tr_json_text(json, "path", tr_str(whole));
    tr_string_free(&whole);
}

static void end_value(TrJsonWriter *json) {
    tr_json_end_object(json);
    tr_json_end_array(json);
}

static void send_edit(TrEdits *edits, TrLive *live, TrJsonWriter *json) {
    tr_json_end_object(json);
    tr_edits_send(edits, live, tr_spelt(json));
    free(json->text.items);
}

void tr_write_value(TrEdits *edits, TrLive *live, TrObject *object, const char *path, TrWriteTo to) {
    TrJsonWriter json = begin_edit("set");
    if (to == TR_TO_CLASS) {
        tr_json_text(&json, "class", tr_class_name(tr_class_to_write(object)));
    } else {
        add_placement(&json, live, object);
    }
    begin_value(&json, slot_of(object), path);
    TrPathTarget target = tr_value_at(tr_live_engine(live), object, path);
    if (strcmp(path, TR_TAGS_PATH) == 0) {
        tr_spell_tags_for_schema(&json, "value", tr_cast(TrActor, object));
    } else if (!target.type || !tr_spell_for_schema(live, &json, "value", target.type, target.value)) {
        tr_edits_say(edits, true, "Nothing was written: %s refers to something that the level does not place", path);
        free(json.text.items);
        return;
    }
    end_value(&json);
    send_edit(edits, live, &json);
}

void tr_write_new_actor(TrEdits *edits, TrLive *live, const TrClass *type, vec3s position) {
    TrJsonWriter json = begin_edit("add");
    tr_json_text(&json, "level", tr_open_level(tr_live_engine(live))->name.text);
    tr_json_text(&json, "class", tr_class_name(type));
    begin_value(&json, NULL, "transform.position");
    tr_spell_for_schema(live, &json, "value", &tr_type_vec3s, &position);
    end_value(&json);
    send_edit(edits, live, &json);
}

void tr_write_deletion(TrEdits *edits, TrLive *live, const TrActor *actor) {
    TrJsonWriter json = begin_edit("delete");
    add_placement(&json, live, tr_as(TrObject, actor));
    send_edit(edits, live, &json);
}

versors tr_rotation_of_degrees(const double degrees[3]) {
    const double half = GLM_PI / 360;
    double cp = cos(degrees[0] * half), cy = cos(degrees[1] * half), cr = cos(degrees[2] * half);
    double sp = sin(degrees[0] * half), sy = sin(degrees[1] * half), sr = sin(degrees[2] * half);
    double parts[] = {sp * cy * cr + cp * sy * sr, cp * sy * cr - sp * cy * sr, cp * cy * sr - sp * sy * cr,
                      cp * cy * cr + sp * sy * sr};
    versors rotation;
    for (int i = 0; i < 4; i++) {
        rotation.raw[i] = (float)(round(parts[i] * 1e12) / 1e12 + 0.0); // adding 0 leaves no -0
    }
    return rotation;
}

void tr_degrees_of_rotation(versors rotation, double degrees[3]) {
    vec3s radians = tr_quat_to_euler(rotation);
    for (int i = 0; i < 3; i++) {
        degrees[i] = round(radians.raw[i] * (18000 / GLM_PI)) / 100 + 0.0;
        degrees[i] = degrees[i] == -180 ? 180 : degrees[i];
    }
}
