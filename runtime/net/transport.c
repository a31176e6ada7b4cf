#include "net/transport.h"

const char *tr_link_cause_text(TrLinkCause cause) {
    static const char texts[TR_LINK_CAUSE_COUNT][56] = {
        [TR_LINK_LEFT] = "the other end left",
        [TR_LINK_SILENT] = "the link went silent",
        [TR_LINK_MISBEHAVED] = "the rules of the protocol were broken",
        [TR_LINK_NO_ANSWER] = "there was no answer",
        [TR_LINK_NO_ADDRESS] = "no IPv4 address was found for that name",
        [TR_LINK_WRONG_PASSWORD] = "wrong password",
        [TR_LINK_OTHER_PROTOCOL] = "another version of Troupe's protocol",
        [TR_LINK_OTHER_GAME] = "another game",
        [TR_LINK_OTHER_BUILD] = "another build of the game",
        [TR_LINK_FULL] = "the game is full",
    };
    return (unsigned)cause < TR_LINK_CAUSE_COUNT ? texts[cause] : "an unknown cause";
}
