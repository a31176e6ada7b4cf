// How every C test is written. The assertions are cmocka's.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/// `TEST(name) { ... }` or `TEST(name, fixture) { ... }` defines a test and registers it. As in cmocka, its body has
/// `void **state`, which holds whatever the fixture's set-up left there.
#define TEST(...) TEST_WITH_(__VA_ARGS__, no, unused)

/// Names a pair of functions, `int f(void **state)` or NULL, that run before and after each test that asks for them.
#define FIXTURE(name, set_up, tear_down) \
    __attribute__((unused)) static const Fixture name##_fixture = {set_up, tear_down}

/// Runs the tests in the order of their files and lines, and returns an exit status. The program's argument, if it
/// has one, is a pattern of names such as "*timer*". Only a suite with something to do around its tests defines `main`.
int run_all_tests(int argc, char **argv);

typedef struct Fixture {
    CMFixtureFunction set_up, tear_down;
} Fixture;

FIXTURE(no, NULL, NULL);

void register_test_(const char *name, CMUnitTestFunction test, Fixture fixture, const char *file, int line);

#define TEST_WITH_(name, fixture, ...)                                      \
    static void name(void **state);                                         \
    __attribute__((constructor)) static void register_##name(void) {        \
        register_test_(#name, name, fixture##_fixture, __FILE__, __LINE__); \
    }                                                                       \
    static void name(__attribute__((unused)) void **state)

#endif
