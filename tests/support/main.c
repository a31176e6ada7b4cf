// In a file of its own, so that the linker leaves it out of a suite that has a `main`.
#include "test.h"

int main(int argc, char **argv) {
    return run_all_tests(argc, argv);
}
