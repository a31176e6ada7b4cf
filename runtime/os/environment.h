// The process's environment variables.
#ifndef TR_OS_ENVIRONMENT_H
#define TR_OS_ENVIRONMENT_H

// Gives the variable's value, first setting it to `value` if it has none. Call it before any thread is started.
const char *tr_os_default_variable(const char *name, const char *value);

#endif
