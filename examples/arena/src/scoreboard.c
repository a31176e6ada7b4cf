// What is painted afresh for each picture, since the number of its parts varies.
#include "arena.gen.h"

void scoreboard_draw_impl(Scoreboard *self, TrCanvas *canvas) {
    const Career *career = tr_cast(Career, tr_world_instance(self->world));
    float width = self->row.x;
    float height = self->row.y - 3;
    for (size_t place = 0; place < career->table.count; place++) {
        const Standing *line = &career->table.items[place];
        float top = (float)place * self->row.y;
        float middle = top + height / 2;
        TrColor shade = tr_rgb(line->seat == tr_engine_local_seat(self->actor->engine) ? 0x2b4a78 : 0x18203c);
        shade.a = 0.85F;
        tr_canvas_rect(canvas, tr_rect(0, top, width, height), .fill = shade);
        tr_canvas_rect(canvas, tr_rect(0, top, 5, height), .fill = line->color);
        tr_canvas_text(canvas, tr_str(line->name), tr_vec2(16, middle), .size = height * 0.62F, .color = line->color,
                       .baseline = TR_BASELINE_MIDDLE);
        tr_canvas_text(canvas, tr_canvas_format(canvas, "%d", line->frags), tr_vec2(width - 12, middle),
                       .size = height * 0.66F, .align = TR_ALIGN_RIGHT, .baseline = TR_BASELINE_MIDDLE);
    }
}

// Its rays are cast here and not in a tick, so that each peer pays for its own tags alone, and a rollback for none.
void name_tags_draw_impl(NameTags *self, TrCanvas *canvas) {
    const TrCamera *camera = tr_world_camera(self->world);
    Fighter *watched = tr_get(Fighter, self->world, tr_cast(Hud, self->actor)->watched);
    TR_EACH(Fighter, fighter, tr_world_of_type(self->world, Fighter)) {
        if (!watched || !fighter->controller || !fighter_sees(watched, fighter)) {
            continue;
        }
        TrProjected tag = tr_camera_project(camera, glms_vec3_muladds(TR_UP, 2.1F, fighter->transform.position));
        if (tag.visible) {
            TrRect bar = tr_rect(tag.point.x - 24, tag.point.y - 5, 48, 5);
            tr_canvas_rect(canvas, bar, .fill = tr_rgb(0x0b0f1e));
            bar.width *= fighter->health / fighter->max_health;
            tr_canvas_rect(canvas, bar, .fill = fighter->body.tint);
            tr_canvas_text(canvas, tr_str(fighter->controller->player_state->name), tr_vec2(tag.point.x, bar.y - 2),
                           .size = 14, .align = TR_ALIGN_CENTER, .baseline = TR_BASELINE_BOTTOM);
        }
    }
}
