// The shaders themselves. This suite runs once with OpenGL 3.3, and once with ES 3.0.
#include "studio.h"

#include "render/mesh_programs.h"

#include <stdlib.h>

TEST(the_context_is_of_the_kind_that_the_run_asked_for) {
    assert_int_equal(tr_gl_is_es(), getenv("STUDIO_ES") != NULL);
}

// There are too many mixes to try, so each feature is tried alone, and left out of all the rest.
TEST(every_feature_of_the_mesh_shader_compiles) {
    TrMeshPrograms programs = {0};
    const unsigned seen = TR_FEATURE_CASTER - 1;
    const unsigned cast =
        TR_FEATURE_CASTER | TR_FEATURE_MODEL | TR_FEATURE_SKINNED | TR_FEATURE_CUTOUT | TR_FEATURE_COVERAGE | 1;
    for (unsigned feature = 1; feature <= TR_FEATURE_CASTER; feature *= 2) {
        assert_true(tr_mesh_programs_find(&programs, feature).name);
        assert_true(tr_mesh_programs_find(&programs, seen & ~feature).name);
        assert_true(tr_mesh_programs_find(&programs, cast & ~feature).name);
    }
    tr_mesh_programs_free(&programs);
}
