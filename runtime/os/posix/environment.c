#include "os/environment.h"

#include <stdlib.h>

const char *tr_os_default_variable(const char *name, const char *value) {
    setenv(name, value, 0);
    const char *found = getenv(name);
    return found ? found : value;
}
