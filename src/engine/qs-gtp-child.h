/* A child process that speaks the Go Text Protocol. A QsGtpChild owns the process: neither that nor
 * its own children outlive it, even if we are killed. The calls block, and only one thread may use
 * a child at a time. Every wait has a deadline, and missing it is the error G_IO_ERROR_TIMED_OUT.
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

/* Waits for any replies that earlier commands are still owed, as after a cancellation, and drops
 * them. Each has as long as its command had. */
gboolean qs_gtp_child_wait (QsGtpChild *self, GCancellable *cancellable, GError **error);

/* Sends @command and waits up to @seconds for the reply. A refusal is the error
 * G_IO_ERROR_NOT_SUPPORTED.
 * Returns: (transfer full): the reply without its "=", or NULL on an error */
char *qs_gtp_child_ask (QsGtpChild *self, const char *command, double seconds,
                        GCancellable *cancellable, GError **error);

/* Sends a command whose reply goes on until it is stopped, such as kata-analyze. The program will
 * have @stop_seconds to stop. After a success, call qs_gtp_child_stop_stream() before any other
 * command. */
gboolean qs_gtp_child_begin_stream (QsGtpChild *self, const char *command, double stop_seconds,
                                    GCancellable *cancellable, GError **error);

/* @deadline is in monotonic time.
 * Returns: (transfer full): the next line of the stream, or NULL at @deadline, at the end of the
 * stream, or on an error, which qs_gtp_child_finish_stream() reports */
char *qs_gtp_child_read_line (QsGtpChild *self, gint64 deadline, GCancellable *cancellable);

/* The first tells the program to stop. The second, which is optional, waits until it has. */
void qs_gtp_child_stop_stream (QsGtpChild *self);
gboolean qs_gtp_child_finish_stream (QsGtpChild *self, GCancellable *cancellable, GError **error);

/* The last few lines that the program has printed besides its replies, joined into one. Any thread
 * may call this at any time.
 * Returns: (transfer full) */
char *qs_gtp_child_dup_messages (QsGtpChild *self);

/* The monotonic time that is @seconds from now. */
gint64 qs_gtp_deadline_after (double seconds);

/* The start of @text, which may be any bytes, as one line of valid UTF-8.
 * Returns: (transfer full) */
char *qs_gtp_make_printable (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGtpChild, qs_gtp_child_free)
