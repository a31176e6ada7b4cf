// What the inspector's widgets ask for, with no window.
#include "rig.h"

#if WITH_INSPECTOR
#include "live/inspector/edits/edits.h"

TEST(a_value_that_the_engine_takes_for_an_error_is_refused, before) {
    TrEdits edits = {0};
    run(2);
    tr_edits_set(&edits, &rig.live, tr_as(TrObject, named("big")), "solid.fits_mesh", &(bool){true});
    assert_holds(tr_str(edits.message), "needs a MeshComponent");
    assert_false(FIELD(bool, named("big"), "solid.fits_mesh"));
    assert_int_equal(edits.done, 0);
    run(2);
    assert_string_equal(tr_live_status(&rig.live).crash, "");
    assert_int_equal(tr_engine_frame(engine()), 4);
    tr_edits_free(&edits);
}

TEST(a_drag_that_is_given_up_leaves_the_past_as_it_was, before) {
    TrEdits edits = {0};
    run(10);
    for (int i = 0; i < 3; i++) {
        vec3s place = tr_vec3((float)i, 5, 5);
        tr_edits_set(&edits, &rig.live, tr_as(TrObject, named("hero")), "transform.position", &place);
        run(1);
    }
    tr_edits_cancel(&edits, &rig.live);
    assert_float_equal(named("hero")->transform.position.z, 10, 0);
    tr_live_scrub(&rig.live, 4);
    run(0);
    assert_memory_equal(&named("hero")->transform.position, ((float[]){0, 0, 4}), sizeof(vec3s));
    tr_edits_free(&edits);
}
#endif
