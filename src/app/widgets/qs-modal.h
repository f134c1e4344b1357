/* The one way to put anything in front of a window: a dialog, a question, a file chooser or the
 * print dialog. The nearest QsModalHost among the parent's windows is told when each opens and
 * closes, and has been told that it closed before any callback runs. */
#pragma once

#include "qs-compat.h"

#define QS_TYPE_MODAL_HOST (qs_modal_host_get_type ())
G_DECLARE_INTERFACE (QsModalHost, qs_modal_host, QS, MODAL_HOST, GtkWindow)

struct _QsModalHostInterface {
  GTypeInterface parent_interface;

  void (*modal_opened) (QsModalHost *self);
  void (*modal_closed) (QsModalHost *self);
};

/* Shows @dialog over the window of @parent, and no larger than that, which may fill a small screen.
 * GTK owns the dialog. One that is not modal counts as closed at once. */
void qs_modal_present (GtkWidget *dialog, GtkWidget *parent);

/* Finishing returns (transfer none) the ID of the answer, or "cancel". It returns NULL if the
 * window went away first, and then so may have whatever it owned. */
void qs_modal_ask_async (GtkWidget *parent, const QsQuestion *question,
                         GAsyncReadyCallback callback, gpointer user_data);
const char *qs_modal_ask_finish (GAsyncResult *result);

/* It keeps @parent alive. Finishing returns (transfer full) all the chosen files or the first, and
 * NULL if there is none. */
void qs_modal_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                                  GAsyncReadyCallback callback, gpointer user_data);
GListModel *qs_modal_choose_files_finish (GAsyncResult *result);
GFile *qs_modal_choose_file_finish (GAsyncResult *result);

/* @operation must allow itself to run asynchronously. */
void qs_modal_print (GtkPrintOperation *operation, GtkWindow *parent);
