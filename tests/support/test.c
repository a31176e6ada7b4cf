#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 2048 };

static struct CMUnitTest tests[MAX_TESTS];
static struct Place {
    const char *file;
    int line;
} places[MAX_TESTS];
static size_t test_count;

static int comes_after(struct Place place, const char *file, int line) {
    int order = strcmp(place.file, file);
    return order ? order > 0 : place.line > line;
}

// Constructors run in whatever order the compiler and the linker like, so each test is sorted into its place.
void register_test_(const char *name, CMUnitTestFunction test, Fixture fixture, const char *file, int line) {
    if (test_count == MAX_TESTS) {
        fputs("too many tests: raise MAX_TESTS\n", stderr);
        abort();
    }
    size_t at = test_count++;
    for (; at > 0 && comes_after(places[at - 1], file, line); at--) {
        tests[at] = tests[at - 1];
        places[at] = places[at - 1];
    }
    tests[at] = (struct CMUnitTest){name, test, fixture.set_up, fixture.tear_down, NULL};
    places[at] = (struct Place){file, line};
}

int run_all_tests(int argc, char **argv) {
    if (test_count == 0) {
        fputs("this program has no TEST\n", stderr);
        return 1;
    }
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
