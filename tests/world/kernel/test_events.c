// Events: who hears them, when, and in what order.
#include "probe.h"

static void host_on_ping(const Ping *event, void *p) {
    record(p, NULL, "host.ping");
}

static void second_host_on_ping(const Ping *event, void *p) {
    record(p, NULL, "second.ping");
}

static void describe_ping(const Ping *event, void *p) {
    record(p, NULL, "saw(%d,%s,%g,%g,%g,%d,%s)", event->number, event->text, event->at.x, event->at.y, event->at.z,
           event->loud, label_of(event->sender));
}

static void pong(Probe *p, void *unused) {
    tr_emit(world_of(p), Pong);
}

static void spawn_listener(Probe *p, void *label) {
    spawn(p, Listener, label);
}

static void subscribe_second(Probe *p, void *unused) {
    tr_engine_subscribe(p->engine, Ping, second_host_on_ping, p);
}

static void unsubscribe(Probe *p, void *subscription) {
    tr_engine_unsubscribe(p->engine, *(TrSubscription *)subscription);
}

TEST(an_event_is_delivered_at_once_in_subscription_order_and_to_hosts_last, probe) {
    Probe *p = *state;
    tr_engine_subscribe(p->engine, Ping, host_on_ping, p);
    spawn(p, Listener, "a");
    spawn(p, Wagon, "b");
    subscribe_second(p, NULL);
    spawn(p, Listener, "c");
    forget(p);
    tr_emit(world_of(p), Ping);
    assert_log(p, "instance.ping mode.ping a.ping b/aerial.ping c.ping host.ping second.ping");
}

TEST(an_event_s_fields_take_their_defaults_and_an_explicit_zero_means_zero, probe) {
    Probe *p = *state;
    tr_engine_subscribe(p->engine, Ping, describe_ping, p);
    Thing *a = spawn(p, Thing, "a");
    tr_emit(world_of(p), Ping);
    tr_emit(world_of(p), Ping, .number = 0, .loud = false, .at.y = 0);
    tr_emit(world_of(p), Ping, .text = "bye", .at = tr_vec3(0, 0, 4), .sender = a);
    assert_log_of(p, "saw", "saw(7,hello,1,2,3,1,none) saw(0,hello,1,0,3,0,none) saw(7,bye,0,0,4,1,a)");
}

TEST(an_object_listens_from_just_before_its_begin_play, probe) {
    Probe *p = *state;
    once(p, "ActorSpawned", pong, NULL);
    once(p, "a.begin_play", pong, NULL);
    spawn(p, Listener, "a");
    assert_log(p, "construct ActorSpawned(a) a.begin_play a.pong");
}

TEST(an_object_stops_listening_when_it_is_destroyed_or_detached, probe) {
    Probe *p = *state;
    tr_actor_destroy(spawn(p, Listener, "a"));
    tr_actor_destroy(spawn(p, Wagon, "b"));
    Wagon *c = spawn(p, Wagon, "c");
    tr_actor_detach(c, &c->aerial);
    tr_emit(world_of(p), Ping);
    advance(p, 1);
    tr_emit(world_of(p), Ping);
    assert_log_of(p, "ping", "instance.ping mode.ping instance.ping mode.ping");
}

TEST(an_object_stops_listening_when_it_ends_play, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    spawn(p, Thing, "b");
    spawn(p, Listener, "c");
    once(p, "b.end_play", pong, NULL);
    level_other_open(world_of(p));
    advance(p, 1);
    tr_emit(world_of(p), Ping);
    assert_log_of(p, "ping pong", "a.pong instance.ping mode.ping");
}

TEST(in_a_closing_level_an_actor_and_its_later_components_listen_until_their_own_end_play, probe) {
    Probe *p = *state;
    Listener *a = spawn(p, Listener, "a");
    attach_part(a, "first");
    tr_actor_attach(a, tr_component_create(a, Aerial));
    once(p, "a/first.end_play", do_ping, NULL);
    once(p, "a.end_play", do_ping, NULL);
    level_other_open(world_of(p));
    advance(p, 1);
    assert_log_of(p, "a.ping a/part.ping", "a.ping a/part.ping");
}

TEST(the_mode_listens_from_when_it_is_built_and_the_instance_from_before_any_level, probe) {
    Probe *p = *state;
    reboot(p, LEVEL_PAIR, 1);
    once(p, "ActorSpawned", do_ping, NULL);
    assert_true(tr_engine_initialize(p->engine));
    assert_log_of(p, "ping mode.begin", "instance.ping mode.ping mode.begin_play");
    assert_int_equal(tr_cast(Session, tr_engine_instance(p->engine))->openings, 1);
}

TEST(listening_is_not_ticking_so_it_goes_on_when_paused_or_disabled, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a")->tick_enabled = false;
    spawn(p, Wagon, "b")->aerial.enabled = false;
    tr_world_set_paused(world_of(p), true);
    advance_afresh(p, 1);
    tr_emit(world_of(p), Ping);
    assert_log(p, "instance.ping mode.ping a.ping b/aerial.ping");
}

TEST(a_subclass_inherits_handlers_and_can_replace_one, probe) {
    Probe *p = *state;
    spawn(p, Echo, "a");
    forget(p);
    tr_emit(world_of(p), Ping);
    tr_emit(world_of(p), Pong);
    assert_log_of(p, "a.", "a.echo a.ping a.pong");
}

TEST(nested_events_are_delivered_depth_first, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    spawn(p, Listener, "b");
    once(p, "a.ping", pong, NULL);
    forget(p);
    tr_emit(world_of(p), Ping);
    assert_log(p, "instance.ping mode.ping a.ping a.pong b.pong b.ping");
}

TEST(a_handler_added_during_delivery_misses_that_event, probe) {
    Probe *p = *state;
    once(p, "mode.ping", spawn_listener, "a");
    once(p, "mode.ping", subscribe_second, NULL);
    tr_emit(world_of(p), Ping);
    assert_log_of(p, "ping", "instance.ping mode.ping");
    tr_emit(world_of(p), Ping);
    assert_log(p, "instance.ping mode.ping a.ping second.ping");
}

TEST(a_handler_removed_during_delivery_is_not_called, probe) {
    Probe *p = *state;
    spawn(p, Listener, "a");
    Listener *b = spawn(p, Listener, "b");
    spawn(p, Listener, "c");
    TrSubscription host = tr_engine_subscribe(p->engine, Ping, host_on_ping, p);
    once(p, "a.ping", do_destroy, SELF);
    once(p, "a.ping", do_destroy, b);
    once(p, "a.ping", unsubscribe, &host);
    tr_emit(world_of(p), Ping);
    assert_log_of(p, "ping", "instance.ping mode.ping a.ping c.ping");
}

TEST(a_host_can_unsubscribe_from_its_own_handler_and_twice, probe) {
    Probe *p = *state;
    TrSubscription host = tr_engine_subscribe(p->engine, Ping, host_on_ping, p);
    subscribe_second(p, NULL);
    once(p, "host.ping", unsubscribe, &host);
    tr_emit(world_of(p), Ping);
    tr_engine_unsubscribe(p->engine, host);
    tr_engine_unsubscribe(p->engine, (TrSubscription){0});
    tr_emit(world_of(p), Ping);
    assert_log_of(p, "host second", "host.ping second.ping second.ping");
}
