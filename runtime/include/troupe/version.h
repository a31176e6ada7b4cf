// The runtime's version. Generated code refuses to compile against another.
#ifndef TR_VERSION_H
#define TR_VERSION_H

/// As `troupe --version` prints it.
#define TR_VERSION_MAJOR 0
#define TR_VERSION_MINOR 2
#define TR_VERSION_PATCH 0

#endif
