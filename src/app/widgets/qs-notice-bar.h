/* Messages beside the board that stay until they are closed, and block nothing. There is at most
 * one on each topic. The window owns the bar, a QsNoticeDock shows it, and it copies the texts that
 * it is given. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  QS_NOTICE_FAILURE,          /* Its messages add up. */
  QS_NOTICE_UNREADABLE_DRAFT, /* Likewise. */
  QS_NOTICE_ENGINE,
  QS_NOTICE_NETWORK,
  QS_NOTICE_NO_SAVE,
  QS_NOTICE_NO_DRAFT,
  QS_NOTICE_DISK,
  QS_NOTICE_DRAFT,
  QS_NOTICE_REPAIRS,
  QS_NOTICE_TEACHER,
  QS_NOTICE_LIBRARY,

  /* Work in progress. These have a spinner, and cannot be closed. */
  QS_NOTICE_OPENING,
  QS_NOTICE_SAVING,
  QS_NOTICE_EXPORTING,
  QS_NOTICE_PREPARING,
  QS_NOTICE_LOADING,
  QS_NOTICE_DOWNLOADING,
  QS_NOTICE_TRANSFERRING,
  QS_N_NOTICES,
} QsNotice;

#define QS_TYPE_NOTICE_BAR (qs_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (QsNoticeBar, qs_notice_bar, QS, NOTICE_BAR, GtkBox)

/* @button and its @action may be NULL. Work that is quickly over is never shown. */
void qs_notice_bar_show (QsNoticeBar *self, QsNotice topic, const char *text, const char *button,
                         const char *action);
void qs_notice_bar_add_button (QsNoticeBar *self, QsNotice topic, const char *button,
                               const char *action);
void qs_notice_bar_hide (QsNoticeBar *self, QsNotice topic);

/* Shows a message with no button, which may quote text that is not valid UTF-8. */
void qs_notice_bar_report (QsNoticeBar *self, QsNotice topic, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
