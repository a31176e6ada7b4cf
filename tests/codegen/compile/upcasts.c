// Reaches one object through pointers to its class and to its ancestors. The exit status names the check that failed.
#include "checks.gen.h"

#include <stdlib.h>

static int read_after_the_parent_writes(Armour *armour, Plate *plate) {
    armour->dents = 1;
    plate->dents = 2;
    return armour->dents;
}

static bool root_reads_after_a_write(TrComponent *root, Armour *armour) {
    root->enabled = false;
    armour->enabled = true;
    return root->enabled;
}

// Armour's own fields lie in what is padding to a Plate.
static void clear_the_parent(Plate *plate) {
    plate->enabled = false;
    plate->dents = 0;
    plate->rust = 0;
}

// Keeps the optimiser from seeing that two pointers are the same.
static void *hidden(void *object) {
    void *volatile copy = object;
    return copy;
}

static int first_failure(Armour *armour) {
    if (read_after_the_parent_writes(hidden(armour), hidden(armour)) != 2) {
        return 1;
    }
    if (!root_reads_after_a_write(hidden(armour), hidden(armour))) {
        return 2;
    }
    armour->layers = 7;
    clear_the_parent(hidden(armour));
    return armour->layers == 7 && armour->dents == 0 ? 0 : 3;
}

int main(void) {
    Armour *armour = calloc(1, sizeof(Armour));
    int failure = armour ? first_failure(armour) : 4;
    free(armour);
    return failure;
}
