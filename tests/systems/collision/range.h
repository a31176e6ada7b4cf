// An empty level that writes down all that the collision pass says.
#ifndef RANGE_H
#define RANGE_H

#include "base/memory.h"
#include "range.gen.h"
#include "support/test.h"

#include <math.h>

#define BLOCK TR_RESPONSE_BLOCK
#define OVERLAP TR_RESPONSE_OVERLAP
#define IGNORE TR_RESPONSE_IGNORE

typedef enum ReportKind { REPORT_HIT, REPORT_BEGIN, REPORT_END } ReportKind;

// One event.
typedef struct Report {
    ReportKind kind;
    uint64_t a, b;
    TrColliderComponent *collider_a, *collider_b;
    vec3s normal, point;
    float depth;
} Report;

typedef TR_ARRAY(Report) Reports;

typedef struct Range {
    TrEngine *engine;
    TrWorld *world;
    Reports reports;
    TrContact told[8]; // the last contact of each of the first actors, by id

    // Events read "Hit(1,2)", "Begin(1,2)" and "End(1,2)", and methods "hit(2,1)" and so on, with their own id first.
    TrString log;
    bool logs_methods, logs_steps;

    const char *cue; // when this is next logged, `action` runs on `subject`
    void (*action)(Body *subject);
    Body *subject;
} Range;

extern Range range;

int range_open(void **state);
int range_close(void **state);

FIXTURE(range, range_open, range_close);

// On the default channel, which it answers with `response`.
Body *add_body(TrShape shape, vec3s position, TrResponse response);

// A sphere of radius 1 on the X axis.
Body *add_ball(float x, TrResponse response);

// A square of two triangles, 20 wide, facing up.
Body *add_floor(float y, TrResponse response);

// Attaches another sphere of radius 1.
Sensor *add_sensor(Body *body, TrResponse response);

void when(const char *cue, void (*action)(Body *subject), Body *subject);
void destroy(Body *body);
void step(void);

// Checks what was logged since the last check.
#define assert_log(expected) (assert_string_equal(tr_str(range.log), expected), tr_string_set(&range.log, ""))
#define assert_step(expected) (step(), assert_log(expected))

// The next frame fails, with these words, and blames this actor.
void assert_fails(uint64_t actor_id, const char *words);

#define assert_near(actual, expected) assert_near_(actual, expected, __FILE__, __LINE__)
#define assert_vec3(actual, x, y, z) assert_vec3_(actual, tr_vec3(x, y, z), __FILE__, __LINE__)
void assert_near_(float actual, float expected, const char *file, int line);
void assert_vec3_(vec3s actual, vec3s expected, const char *file, int line);

#endif
