// A limit on a rate: a bucket that drains as time passes. All zeros is unspent.
#ifndef TR_NET_LINK_ALLOWANCE_H
#define TR_NET_LINK_ALLOWANCE_H

#include <stdbool.h>

typedef struct TrAllowance {
    double spent, when;
} TrAllowance;

// Spends `cost`, unless that would leave more than `most` spent.
static inline bool tr_allow(TrAllowance *allowance, double now, double cost, double most, double rate) {
    double drained = allowance->spent - (now - allowance->when) * rate;
    allowance->spent = allowance->spent > 0 && drained > 0 ? drained : 0;
    allowance->when = now;
    if (allowance->spent + cost > most) {
        return false;
    }
    allowance->spent += cost;
    return true;
}

#endif
