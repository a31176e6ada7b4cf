// A digest of the names and contents of the files under a folder. It is made in a thread, since they may be large.
#ifndef TR_NET_LINK_SURVEY_H
#define TR_NET_LINK_SURVEY_H

#include "net/link/handshake.h"

typedef struct TrSurvey TrSurvey;

TrSurvey *tr_survey_start(const char *folder);
// Once it is done, mixes its result into `digest` and gives true. A folder that is empty or absent changes nothing.
bool tr_survey_poll(TrSurvey *survey, uint8_t digest[TR_DIGEST_SIZE]);
// At any time. It accepts NULL.
void tr_survey_drop(TrSurvey *survey);

#endif
