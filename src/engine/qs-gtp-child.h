/* A child process that speaks the Go Text Protocol. Neither it nor its own children outlive this,
 * even if we are killed. */
#pragma once

#include <gio/gio.h>

typedef struct _QsGtpChild QsGtpChild;

/* The first of @arguments is the program. It runs in the home folder, from the first command on. */
QsGtpChild *qs_gtp_child_new (const char *const *arguments);
void qs_gtp_child_free (QsGtpChild *self);

/* Blocks until the reply to a cancelled command is in, and drops it. */
gboolean qs_gtp_child_wait (QsGtpChild *self, GCancellable *cancellable, GError **error);

/* Blocks until the reply is in. If that is a refusal, the error is G_IO_ERROR_NOT_SUPPORTED. */
char *qs_gtp_child_ask (QsGtpChild *self, const char *command, GCancellable *cancellable,
                        GError **error);

/* For a command whose reply goes on until it is interrupted. @heard gets each line, and returns
 * whether it wants more. */
typedef gboolean (*QsGtpLineFunc) (const char *line, gpointer user_data);
gboolean qs_gtp_child_listen (QsGtpChild *self, const char *command, QsGtpLineFunc heard,
                              gpointer user_data, GCancellable *cancellable, GError **error);

/* The end of what it has printed besides its replies, on one line. Any thread may call it. */
char *qs_gtp_child_dup_last_words (QsGtpChild *self);

/* Makes the start of what a program printed fit to show, on one line. */
char *qs_gtp_make_printable (const char *text);
