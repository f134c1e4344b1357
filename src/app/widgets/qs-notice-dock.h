/* A place for a window's notices. Whichever dock of the window comes into sight takes them, so that
 * they stand among that page's panels and leave its board where it is. */
#pragma once

#include "qs-notice-bar.h"

#include <adwaita.h>

#define QS_TYPE_NOTICE_DOCK (qs_notice_dock_get_type ())
G_DECLARE_FINAL_TYPE (QsNoticeDock, qs_notice_dock, QS, NOTICE_DOCK, AdwBin)

/* Makes @notices those of the docks that @window gets from now on. The caller keeps a reference for
 * as long as it has any. */
void qs_notice_dock_set_notices (GtkWindow *window, QsNoticeBar *notices);
