/* The parts of a window that its Go controllers work with. The window owns all of them, and the
 * controllers too, so a controller keeps a copy of this and no references. */
#pragma once

#include "qs-go-page.h"
#include "qs-notice-bar.h"

typedef struct {
  GtkWindow *window;
  GActionMap *actions; /* The window's, named "win.…". */
  QsNoticeBar *notices;
  QsGoPage *page;
  QsGoSession *session;
} QsGoContext;
