// What people are told about a session: on standard error, and through the game's status.
#ifndef TR_APP_NET_NOTICES_H
#define TR_APP_NET_NOTICES_H

#include "app/app.h"

// Where a host listens, and its code.
void tr_netplay_print_hosting(const TrApp *app, int players);

void tr_netplay_print_news(const TrApp *app, TrSessionNews news);

// Tells the engine how a session that is still open stands.
void tr_netplay_report(const TrApp *app, const TrSessionStatus *status);

// Saves the frame in which peers have parted, and says how to compare it with another's.
void tr_netplay_report_parting(const TrApp *app, const TrSessionStatus *status);

#endif
