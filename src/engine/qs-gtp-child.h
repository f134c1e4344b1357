/* A child process that speaks the Go Text Protocol. A QsGtpChild owns the process: neither that nor
 * its own children outlive it, even if we are killed. The calls block, and only one thread may use
 * a child at a time.
 *
 * With G_MESSAGES_DEBUG=qs-gtp, each line of the conversation is logged. */
#pragma once

#include <gio/gio.h>

typedef struct _QsGtpChild QsGtpChild;

/* Copies @arguments, of which the first is the program. The first command starts it, in the home
 * folder.
 * Returns: (transfer full) */
QsGtpChild *qs_gtp_child_new (const char *const *arguments);

/* Kills the process. */
void qs_gtp_child_free (QsGtpChild *self);

/* Waits for the reply to a cancelled command, if one is still to come, and drops it. */
gboolean qs_gtp_child_wait (QsGtpChild *self, GCancellable *cancellable, GError **error);

/* Sends @command and waits for the reply. A refusal is the error G_IO_ERROR_NOT_SUPPORTED.
 * Returns: (transfer full): the reply without its "=", or NULL on an error */
char *qs_gtp_child_ask (QsGtpChild *self, const char *command, GCancellable *cancellable,
                        GError **error);

/* Returns whether it wants more lines. */
typedef gboolean (*QsGtpLineFunc) (const char *line, gpointer user_data);

/* Sends a command whose reply goes on until it is interrupted, such as kata-analyze, and gives each
 * line of the reply to @line_func. */
gboolean qs_gtp_child_stream (QsGtpChild *self, const char *command, QsGtpLineFunc line_func,
                              gpointer user_data, GCancellable *cancellable, GError **error);

/* The last few lines that the program has printed besides its replies, joined into one. Any thread
 * may call this at any time.
 * Returns: (transfer full) */
char *qs_gtp_child_dup_messages (QsGtpChild *self);

/* The start of @text, which may be any bytes, as one line of valid UTF-8.
 * Returns: (transfer full) */
char *qs_gtp_make_printable (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGtpChild, qs_gtp_child_free)
