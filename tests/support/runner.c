// Runs every registered test, or those whose names match a pattern such as "*timer*".
#include "runner.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 512 };

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

void register_test(const char *name, CMUnitTestFunction test, CMFixtureFunction set_up, CMFixtureFunction tear_down) {
    if (test_count == MAX_TESTS) {
        fputs("too many tests: raise MAX_TESTS\n", stderr);
        abort();
    }
    tests[test_count++] = (struct CMUnitTest){name, test, set_up, tear_down, NULL};
}

int main(int argc, char **argv) {
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return test_count == 0 || _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
