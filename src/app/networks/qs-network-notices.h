/* Shows in a window's notices that a network is being downloaded or loaded, or has failed. */
#pragma once

#include "qs-network-store.h"
#include "qs-notice-bar.h"

/* It lasts as long as @notices does. It adds "cancel-loading" to the window's @actions. */
void qs_network_notices_attach (QsNoticeBar *notices, GActionMap *actions);

/* It may be called again. */
void qs_network_notices_follow_downloads (QsNoticeBar *notices, QsNetworkStore *store);
