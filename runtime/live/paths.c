#include "live/paths.h"

#include "state/names.h"
#include "systems/view/view.h"

TrPathTarget tr_value_at(TrEngine *engine, const TrObject *object, const char *path) {
    TrPathTarget target = {0};
    const TrField *field = object ? NULL : tr_name_find_field(&tr_type_TrCamera, path);
    if (field) {
        target.type = field->type;
        target.value = (char *)&tr_view_of(engine)->state.camera + field->offset;
    } else if (object) {
        TrString why = {0};
        tr_path_find(object, path, &target, &why);
        tr_string_free(&why);
    }
    return target;
}
