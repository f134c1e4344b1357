/* Shows in a window's notices that a large network is being loaded, and that one has failed. */
#pragma once

#include "qs-notice-bar.h"

/* It lasts as long as @notices does. It adds "cancel-loading" to the window's @actions. */
void qs_network_notices_attach (QsNoticeBar *notices, GActionMap *actions);
