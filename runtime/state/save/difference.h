// Where two states of one game part, for a person to read.
#ifndef TR_STATE_SAVE_DIFFERENCE_H
#define TR_STATE_SAVE_DIFFERENCE_H

#include <troupe/text.h>

// Takes the texts of two saves that this program wrote, and gives the first thing that the hash would notice, as in
// "actor 3 (Ball): transform.position: [1.5, 0, 2] -> [1.5, 0, 2.25]". False if there is none.
bool tr_saves_first_difference(const char *one, const char *other, TrString *difference);

#endif
