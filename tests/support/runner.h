// A `main` for a suite whose tests register themselves.
#ifndef SUPPORT_RUNNER_H
#define SUPPORT_RUNNER_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Call it before `main`, from a constructor.
void register_test(const char *name, CMUnitTestFunction test, CMFixtureFunction set_up, CMFixtureFunction tear_down);

#endif
