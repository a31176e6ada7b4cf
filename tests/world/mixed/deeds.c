// What the game does at random. To add a feature, write a deed and give it a row in DEEDS.
// A deed draws only on the world's random numbers, keeps nothing outside the schema, and notes all that it sees.
#include "fair.h"

#include <troupe/assets.h>

enum { MOST_ACTORS = 18, MOST_STATUES = 3, MOST_SENSORS = 2, MOST_CONTROLLERS = 4, MOST_NOTES = 4, DEEPEST = 3 };

// From 0 to count - 1.
static int roll(TrWorld *world, size_t count) {
    return tr_world_random_int(world, 0, (int)count - 1);
}

static bool toss(TrWorld *world) {
    return roll(world, 2);
}

#define PICK(world, array) (array)[roll(world, COUNT_OF(array))]

static vec3s any_vector(TrWorld *world, float reach) {
    vec3s vector;
    for (int axis = 0; axis < 3; axis++) {
        vector.raw[axis] = tr_world_random_range(world, -reach, reach);
    }
    return vector;
}

static Thing *any_thing(TrWorld *world) {
    size_t count = tr_count(tr_world_of_type(world, Thing));
    int left = count ? roll(world, count) : 0;
    TR_EACH(Thing, thing, tr_world_of_type(world, Thing)) {
        if (!left--) {
            return thing;
        }
    }
    return NULL;
}

void move_thing(Thing *thing, vec3s position) {
    thing->transform.position = position;
    if (thing->hull.fixed) {
        tr_collider_refresh(&thing->hull);
    }
}

static void spawn(TrWorld *world, Thing *thing) {
    const TrClass *const classes[] = {tr_class(Thing), tr_class(Rock), tr_class(Stage), tr_class(Walker)};
    if (tr_count(tr_world_actors(world)) < MOST_ACTORS) {
        const TrClass *type = PICK(world, classes);
        vec3s position = any_vector(world, 2);
        tr_world_spawn_class(world, type, .transform.position = position);
    }
}

static void abandon_a_new_actor(TrWorld *world, Thing *thing) {
    tr_list_push(&tr_world_create(world, Thing)->notes, "never spawned");
}

static void destroy(TrWorld *world, Thing *thing) {
    tr_actor_destroy(thing);
}

static void recall(TrWorld *world, Thing *thing) {
    TrActorRef keepsake = PICK(world, fair_of(world)->keepsakes);
    const TrActor *actor = tr_get(TrActor, world, keepsake);
    note(world, actor ? (double)actor->id : 0);
}

static void retag(TrWorld *world, Thing *thing) {
    TrTag tag = toss(world) ? TAG_RED : TAG_BLUE;
    if (tr_actor_has_tag(thing, tag)) {
        tr_actor_remove_tag(thing, tag);
    } else {
        tr_actor_add_tag(thing, tag);
    }
    TR_EACH(TrActor, tagged, tr_world_by_tag(world, tag)) {
        note(world, (double)tagged->id);
    }
}

static void scribble(TrWorld *world, Thing *thing) {
    if (thing->notes.count < MOST_NOTES) {
        tr_list_push(&thing->notes, toss(world) ? "brief" : "long enough to need memory of its own");
    } else {
        tr_list_remove(&thing->notes, 0);
    }
}

static void move(TrWorld *world, Thing *thing) {
    thing->drift = any_vector(world, 4);
    thing->transform.rotation = tr_quat_from_euler(0, tr_world_random(world), 0);
    move_thing(thing, any_vector(world, 2));
}

static void reshape(TrWorld *world, Thing *thing) {
    if (tr_cast(Walker, thing)) {
        return;
    }
    const TrShape shapes[] = {tr_sphere(1),
                              tr_box(tr_vec3(2, 1, 1)),
                              tr_capsule(0.5F, 1),
                              {.kind = TR_SHAPE_MESH},
                              {.kind = TR_SHAPE_MODEL, .model.model = ASSET_STAGE},
                              {.kind = TR_SHAPE_MODEL, .model.model = ASSET_ROBOT}};
    const TrShape *chosen = &PICK(world, shapes);
    TrShape *shape = &thing->hull.shape;
    tr_copy(TrShape, shape, chosen);
    for (int corner = 0; shape->kind == TR_SHAPE_MESH && corner < 6; corner++) {
        vec3s position = any_vector(world, 2);
        tr_list_push(&shape->mesh.positions, position);
    }
    if (thing->hull.fixed || shape->kind == TR_SHAPE_MESH) {
        tr_collider_refresh(&thing->hull);
    }
}

static void fix_or_free(TrWorld *world, Thing *thing) {
    if (!tr_cast(Walker, thing)) {
        thing->hull.fixed = !thing->hull.fixed;
        tr_collider_refresh(&thing->hull);
    }
}

static void change_answers(TrWorld *world, Thing *thing) {
    const TrChannel channels[] = {CHANNEL_DEFAULT, CHANNEL_WALL, CHANNEL_GHOST};
    TrChannel channel = PICK(world, channels);
    tr_collider_set_response(&thing->hull, channel, (TrResponse)roll(world, 3));
    thing->hull.channel = PICK(world, channels);
    thing->hull.enabled = roll(world, 5) > 0;
    Thing *other = any_thing(world);
    tr_collider_ignore(&thing->hull, other);
}

static void attach_or_detach(TrWorld *world, Thing *thing) {
    if (toss(world)) {
        tr_actor_detach(thing, tr_actor_component(thing, Sensor));
    } else if (thing->alive && tr_count(tr_actor_components_of(thing, Sensor)) < MOST_SENSORS) {
        tr_actor_attach(thing, tr_component_create(thing, Sensor));
    }
}

static void tend_statues(TrWorld *world, Thing *thing) {
    Statue *statue = tr_world_find(world, Statue);
    int chore = roll(world, 6);
    vec3s position = any_vector(world, 2);
    if (!statue || (chore == 0 && tr_count(tr_world_of_type(world, Statue)) < MOST_STATUES)) {
        tr_world_spawn(world, Statue, .transform.position = position);
    } else if (chore < 2) {
        tr_actor_destroy(statue);
    } else if (chore == 2) {
        tr_actor_add_tag(statue, TAG_RED);
    } else if (chore == 3 && !tr_actor_component(statue, Sensor)) {
        tr_actor_attach(statue, tr_component_create(statue, Sensor));
    } else if (statue->inscriptions.count < MOST_NOTES) {
        tr_list_push(&statue->inscriptions, "long enough to need memory of its own");
        statue->sitter = tr_ref(Thing, thing);
        statue->transform.position = position;
        tr_actor_refresh(statue);
    }
}

// Only to an older thing, so that no circle is made.
static void adopt(TrWorld *world, Thing *thing) {
    Thing *other = any_thing(world);
    Statue *statue = tr_world_find(world, Statue);
    tr_actor_set_parent(thing, other && other->id < thing->id ? other : NULL);
    if (toss(world)) {
        tr_actor_set_parent(statue, thing);
    }
    const TrActor *parent = tr_actor_parent(other);
    note(world, parent ? (double)parent->id : 0);
    note(world, (double)tr_actor_children(other, NULL, 0));
}

static void teleport(TrWorld *world, Thing *thing) {
    tr_actor_teleport(thing, tr_vec3((float)tr_world_random_int(world, -3, 3), thing->transform.position.y, 0));
}

static void film(TrWorld *world, Thing *thing) {
    TrArmComponent *arm = tr_actor_component(thing, TrArmComponent);
    if (arm) {
        note_vector(world, arm->eye);
        arm->yaw = tr_world_random(world);
        arm->turn_lag = tr_world_random(world);
    } else if (thing->alive) {
        tr_actor_attach(thing, tr_component_create(thing, TrArmComponent));
    }
    tr_camera_follow(tr_world_camera(world), thing);
}

static void note_hit(TrWorld *world, TrQueryHit hit) {
    note(world, hit.actor ? (double)hit.actor->id : 0);
    note(world, hit.distance);
    note_vector(world, hit.normal);
}

static void query(TrWorld *world, Thing *thing) {
    vec3s from = any_vector(world, 3), along = any_vector(world, 6);
    note_hit(world, tr_world_raycast(world, from, along, 20));
    note_hit(world, tr_world_sweep(world, tr_sphere(0.3F), from, TR_QUAT_IDENTITY, along, .like = &thing->hull));
    TrContact contacts[4];
    size_t count = tr_actor_overlaps(thing, contacts, COUNT_OF(contacts));
    for (size_t i = 0; i < count && i < COUNT_OF(contacts); i++) {
        note(world, (double)contacts[i].other->id + contacts[i].depth);
    }
}

static void navigate(TrWorld *world, Thing *thing) {
    vec3s goal = any_vector(world, 3), corners[4];
    size_t count = tr_nav_path(world, tr_walker(Walker), thing->transform.position, goal, corners, COUNT_OF(corners),
                               .obstacle = tr_box(tr_vec3(1, 4, 1)));
    for (size_t i = 0; i < count && i < COUNT_OF(corners); i++) {
        note_vector(world, corners[i]);
    }
    Walker *walker = tr_world_find(world, Walker);
    if (walker && toss(world)) {
        tr_agent_go(&walker->agent, goal);
    } else if (walker) {
        tr_agent_follow(&walker->agent, thing);
    }
}

static void walk(TrWorld *world, Thing *thing) {
    Walker *walker = tr_cast(Walker, thing);
    walker = walker ? walker : tr_world_find(world, Walker);
    if (walker) {
        walker->legs.velocity = any_vector(world, 6);
        vec3s stride = any_vector(world, 1);
        note_vector(world, tr_character_move(&walker->legs, stride));
    }
}

static void play_clip(TrWorld *world, Thing *thing) {
    static const char *const CLIPS[] = {"slide", "hop", "wave", "ahead", ""};
    const char *clip = PICK(world, CLIPS);
    bool once = toss(world);
    float speed = tr_world_random_range(world, -6, 6), fade = (float)roll(world, 3) / 10;
    tr_model_play(&thing->look, clip, .once = once, .speed = speed, .fade = fade);
}

static void use_nodes(TrWorld *world, Thing *thing) {
    Sensor *sensor = tr_actor_component(thing, Sensor);
    if (toss(world)) {
        versors turn = tr_quat_from_euler(tr_world_random(world), 0, 0);
        tr_model_turn_node(&thing->look, "arm", turn);
        tr_model_mount(&thing->look, "hand", sensor);
    } else {
        tr_model_release_node(&thing->look, "arm");
        tr_model_unmount(&thing->look, sensor);
    }
    note_vector(world, tr_model_node_world_transform(&thing->look, "hand").position);
}

static void use_emitter(TrWorld *world, Thing *thing) {
    TrActor *statue = toss(world) ? tr_as(TrActor, tr_world_find(world, Statue)) : NULL;
    TrActor *actor = statue ? statue : tr_as(TrActor, thing);
    TrEmitterComponent *emitter = tr_actor_component(actor, TrEmitterComponent);
    if (!emitter && actor->alive) {
        emitter = tr_component_create(actor, TrEmitterComponent);
        emitter->life = 0.3F;
        emitter->burst = 5;
        emitter->burst_interval = (float)roll(world, 3) / 10;
        emitter->lingers = toss(world);
        tr_actor_attach(actor, emitter);
    }
    if (emitter) {
        emitter->rate = (float)roll(world, 4) * 70;
        emitter->emitting = roll(world, 4) > 0;
        vec3s position = any_vector(world, 2);
        tr_emitter_burst_at(emitter, roll(world, 3), position);
        note(world, (double)tr_emitter_count(emitter));
    }
}

static void load_scenery(TrWorld *world, Thing *thing) {
    note(world, tr_engine_asset_loaded(tr_world_engine(world), ASSET_STAGE));
    tr_engine_load_model(tr_world_engine(world), "stage.glb");
}

static void keep_scenery(TrWorld *world, Thing *thing) {
    fair_of(world)->souvenir = roll(world, 3) ? 0 : ASSET_STAGE;
}

static void set_timer(TrWorld *world, Thing *thing) {
    TrTimer *timer = &PICK(world, fair_of(world)->timers);
    note(world, tr_world_timer_remaining(world, *timer));
    tr_world_clear_timer(world, *timer);
    Thing *witness = any_thing(world);
    double seconds = roll(world, 8) / 30.0;
    *timer = toss(world) ? thing_ring_after(thing, seconds, "once", witness)
                         : thing_ring_every(thing, seconds + 0.01, "again and again, until it is cleared", witness);
}

static void shout(TrWorld *world, Thing *thing) {
    int token = roll(world, 100);
    tr_emit(world, Shout, .token = token);
}

static void start_voice(TrWorld *world, Thing *thing) {
    TrVoice *voice = &PICK(world, fair_of(world)->voices);
    TrCue cue = toss(world) ? CUE_BLIP : CUE_DRONE;
    vec3s position = any_vector(world, 9);
    *voice = roll(world, 4) ? tr_cue_play(world, cue, .position = position) : tr_cue_loop(world, cue);
}

static void crowd_the_voices(TrWorld *world, Thing *thing) {
    for (int i = 0; i < TR_MAX_VOICES / 3; i++) {
        start_voice(world, thing);
    }
}

static void change_voice(TrWorld *world, Thing *thing) {
    TrVoice voice = PICK(world, fair_of(world)->voices);
    note(world, tr_voice_playing(world, voice));
    int change = roll(world, 12);
    if (change < 2) {
        tr_voice_follow(world, voice, thing);
        tr_voice_fade(world, voice, (float)change, 0.1F);
    } else if (change < 4) {
        tr_world_set_listener(world, thing, .faces_as_camera = change == 3);
        tr_voice_fade_out(world, voice, 0.05F);
    } else if (change < 7) {
        tr_voice_set_pitch(world, voice, (float)change);
        tr_voice_move(world, voice, any_vector(world, 9));
    } else if (change < 11) {
        tr_voice_stop(world, voice);
    } else {
        tr_cue_stop(world, CUE_DRONE);
    }
}

static void change_bots(TrWorld *world, Thing *thing) {
    TrGameMode *mode = tr_world_mode(world);
    TR_EACH(TrAIController, bot, tr_world_controllers(world)) {
        if (toss(world)) {
            tr_controller_possess(bot, thing);
        } else {
            tr_game_mode_remove_controller(mode, bot);
        }
        return;
    }
    // The first place is kept for the player.
    if (tr_count(tr_world_players(world)) && tr_count(tr_world_controllers(world)) < MOST_CONTROLLERS) {
        tr_game_mode_add_bot(mode, TrAIController, .no_pawn = true);
    }
}

// The host clicks about in it.
static void tend_booth(TrWorld *world, Thing *thing) {
    Booth *booth = tr_world_find(world, Booth);
    if (!booth) {
        booth = tr_world_spawn(world, Booth);
    } else if (booth->items.count < 3 + MOST_NOTES) {
        tr_menu_focus(booth, tr_menu_add(booth, TR_MENU_BUTTON, "long enough to need memory of its own"));
    } else {
        tr_list_remove(&booth->items, 3);
    }
    booth->pauses = roll(world, 8) == 0;
    note(world, booth->items.items[0].value + (float)booth->items.items[2].selected);
}

// No restore takes these back, so nothing here reads them.
static void change_settings(TrWorld *world, Thing *thing) {
    TrControl key = {TR_CONTROL_KEY, TR_KEY_A + roll(world, 4), 0};
    int seat = roll(world, 3) - 1;
    (toss(world) ? tr_engine_bind : tr_engine_unbind)(tr_world_engine(world), seat, ACTION_PUSH, key);
    tr_engine_set_full_screen(tr_world_engine(world), toss(world));
}

static void give_to_a_seat(TrWorld *world, Thing *thing) {
    int seat = roll(world, 3) - 1;
    tr_actor_set_seat(tr_world_find(world, Booth), seat);
    TrCamera *camera = tr_world_seat_camera(world, seat);
    camera->follows_players = toss(world);
    tr_camera_follow(camera, thing);
    note_vector(world, camera->position);
    note(world, tr_engine_net_status(tr_world_engine(world)).phase);
}

static void pause_play(TrWorld *world, Thing *thing) {
    tr_world_set_paused(world, true);
}

static void travel(TrWorld *world, Thing *thing) {
    if (fair_of(world)->leaving) {
        return;
    }
    int where = roll(world, 5);
    if (where < 2) {
        level_field_open(world, .motto = "long enough to need memory of its own");
    } else if (where == 2) {
        tr_world_open_with(world, LEVEL_HALL, FairMode, .motto = "given by value, and long enough to need memory");
    } else {
        tr_world_open(world, where < 4 ? LEVEL_HALL : LEVEL_VOID);
    }
}

typedef struct Deed {
    void (*act)(TrWorld *world, Thing *thing);
    int weight;
    bool needs_thing;
} Deed;

static const Deed DEEDS[] = {
    {spawn, 40, false},
    {abandon_a_new_actor, 2, false},
    {destroy, 14, true},
    {recall, 6, false},
    {retag, 6, true},
    {scribble, 6, true},
    {move, 24, true},
    {teleport, 3, true},
    {reshape, 16, true},
    {fix_or_free, 8, true},
    {change_answers, 12, true},
    {attach_or_detach, 16, true},
    {tend_statues, 12, false},
    {adopt, 12, true},
    {film, 6, true},
    {query, 30, true},
    {walk, 12, false},
    {navigate, 3, true},
    {play_clip, 16, true},
    {use_nodes, 8, true},
    {use_emitter, 10, true},
    {load_scenery, 3, false},
    {keep_scenery, 3, false},
    {set_timer, 12, true},
    {shout, 6, false},
    {start_voice, 10, false},
    {crowd_the_voices, 1, false},
    {change_voice, 10, false},
    {change_bots, 6, false},
    {tend_booth, 5, false},
    {change_settings, 2, false},
    {give_to_a_seat, 3, true},
    {pause_play, 2, false},
    {travel, 1, false},
};

static const Deed *choose(TrWorld *world) {
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(DEEDS); i++) {
        total += (size_t)DEEDS[i].weight;
    }
    const Deed *deed = DEEDS;
    for (int left = roll(world, total); left >= deed->weight; deed++) {
        left -= deed->weight;
    }
    return deed;
}

void maybe_act(TrWorld *world, Thing *thing, int percent) {
    Fair *fair = fair_of(world);
    if (!fair || fair->still || fair->depth == DEEPEST || roll(world, 100) >= percent) {
        return;
    }
    const Deed *deed = choose(world);
    thing = thing && toss(world) ? thing : any_thing(world);
    if (thing || !deed->needs_thing) {
        fair->depth++;
        deed->act(world, thing);
        fair->depth--;
    }
}
