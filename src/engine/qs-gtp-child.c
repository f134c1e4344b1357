#define G_LOG_DOMAIN "qs-gtp"

#include "qs-gtp-child.h"

#include "qs-go-value.h"
#include "qs-gtp-failure.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_REPLY_BYTES (1024 * 1024)
#define PIPE_BYTES 65536
/* After each read of standard error, so that a flood of messages does not take a whole core. */
#define STDERR_PAUSE_MICROSECONDS 2000
#define MAX_MESSAGE_BYTES 2048
#define N_LAST_LINES 3
#define MAX_LINE_LENGTH 160
#define EXIT_WAIT_MILLISECONDS 100
#define MAX_FINAL_READS 64

/* The directions of a line in the log. */
#define SENT "<-"
#define RECEIVED "->"

/* Any command stops a stream, and every engine knows this one. Pachi ignores an empty line. */
#define STOP_COMMAND "protocol_version"

/* A command that has been sent, and whose reply has not been read. */
typedef struct {
  char *text;
  double seconds;
  gboolean is_stream;
} Command;

struct _QsGtpChild {
  GStrv arguments;
  GSubprocess *watchdog;
  GSubprocess *process;
  GPollFD output; /* Its standard output and standard error. The fd is -1 once a pipe has ended. */
  GPollFD errors;

  GString *unread; /* Output that has arrived and is not yet parsed. */
  GQueue pending;  /* Of Command, the oldest first. */
  gboolean has_replied;
  gboolean has_printed_usage; /* Before its first reply. */

  GMutex messages_mutex;
  GString *messages; /* The end of what it has printed besides its replies. */
};

static void
free_command (Command *command)
{
  g_free (command->text);
  g_free (command);
}

QsGtpChild *
qs_gtp_child_new (const char *const *arguments)
{
  g_return_val_if_fail (arguments != NULL && arguments[0] != NULL, NULL);

  QsGtpChild *self = g_new0 (QsGtpChild, 1);

  self->arguments = g_strdupv ((GStrv) arguments);
  self->unread = g_string_new (NULL);
  self->messages = g_string_new (NULL);
  g_mutex_init (&self->messages_mutex);
  return self;
}

void
qs_gtp_child_free (QsGtpChild *self)
{
  if (self->process != NULL)
    g_subprocess_force_exit (self->process);
  if (self->watchdog != NULL)
    g_output_stream_close (g_subprocess_get_stdin_pipe (self->watchdog), NULL, NULL);
  g_clear_object (&self->process);
  g_clear_object (&self->watchdog);
  g_strfreev (self->arguments);
  g_string_free (self->unread, TRUE);
  g_queue_clear_full (&self->pending, (GDestroyNotify) free_command);
  g_string_free (self->messages, TRUE);
  g_mutex_clear (&self->messages_mutex);
  g_free (self);
}

/* Logs each line of @text that is not empty. */
static void
log_lines (QsGtpChild *self, const char *direction, const char *text, gsize length)
{
  g_autofree char *copy = g_strndup (text, length);
  g_auto (GStrv) lines = g_strsplit (copy, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      g_debug ("%s %s %s", self->arguments[0], direction, *line);
}

/* The process */

static void
join_group_cb (gpointer user_data)
{
  int leader = GPOINTER_TO_INT (user_data);

  setpgid (0, leader);
}

/* Starts a program in the process group of @leader, or in a new group if that is 0. */
static GSubprocess *
spawn_in_group (const char *const *arguments, GSubprocessFlags flags, int leader, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | flags);

  if (g_file_test (g_get_home_dir (), G_FILE_TEST_IS_DIR))
    g_subprocess_launcher_set_cwd (launcher, g_get_home_dir ());
  g_subprocess_launcher_set_child_setup (launcher, join_group_cb, GINT_TO_POINTER (leader), NULL);
  return g_subprocess_launcher_spawnv (launcher, arguments, error);
}

static GPollFD
watch_stream (GInputStream *stream)
{
  return (GPollFD){
    .fd = g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream)),
    .events = G_IO_IN,
  };
}

static gboolean
spawn (QsGtpChild *self, GError **error)
{
  /* The watchdog leads the engine's process group, and kills the group when its own input closes.
   * That happens even if we crash or are killed. */
  static const char *const watchdog[] = { "/bin/sh", "-c", "read -r _; kill -KILL 0", NULL };
  g_autoptr (GError) cause = NULL;

  signal (SIGPIPE, SIG_IGN);
  g_clear_object (&self->watchdog);
  self->watchdog = spawn_in_group (watchdog, G_SUBPROCESS_FLAGS_NONE, 0, error);
  if (self->watchdog == NULL)
    return FALSE;

  const char *leader = g_subprocess_get_identifier (self->watchdog);
  self->process =
      spawn_in_group ((const char *const *) self->arguments,
                      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                      leader != NULL ? (int) g_ascii_strtoll (leader, NULL, 10) : 0, &cause);
  if (g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no program “%s”"),
                 self->arguments[0]);
  else if (g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_ACCES))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("The file “%s” is not allowed to run as a program"), self->arguments[0]);
  else if (cause != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause->message);
  if (self->process == NULL)
    return FALSE;

  self->output = watch_stream (g_subprocess_get_stdout_pipe (self->process));
  self->errors = watch_stream (g_subprocess_get_stderr_pipe (self->process));
  return TRUE;
}

/* Messages */

/* The end of a usage text tells nothing, but what came before it may. */
static void
keep_messages (QsGtpChild *self, const char *bytes, gsize length)
{
  if (self->has_printed_usage && !self->has_replied)
    return;

  g_mutex_lock (&self->messages_mutex);
  g_string_append_len (self->messages, bytes, (gssize) length);

  gssize usage = self->has_replied ? -1 : qs_gtp_failure_find_usage (self->messages->str);
  if (usage >= 0) {
    g_string_truncate (self->messages, usage);
    self->has_printed_usage = TRUE;
  }
  if (self->messages->len > MAX_MESSAGE_BYTES)
    g_string_erase (self->messages, 0, (gssize) self->messages->len - MAX_MESSAGE_BYTES);
  g_mutex_unlock (&self->messages_mutex);
}

char *
qs_gtp_make_printable (const char *text)
{
  char *printable = g_utf8_make_valid (text, -1);

  for (char *c = printable; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  return qs_go_shorten_text (g_strstrip (printable), MAX_LINE_LENGTH);
}

char *
qs_gtp_child_dup_messages (QsGtpChild *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *text = g_string_new (NULL);
  int n_lines = 0;

  g_mutex_lock (&self->messages_mutex);
  g_auto (GStrv) lines = g_strsplit (self->messages->str, "\n", -1);
  g_mutex_unlock (&self->messages_mutex);

  for (guint i = g_strv_length (lines); i > 0 && n_lines < N_LAST_LINES; i--) {
    g_autofree char *line = qs_gtp_make_printable (lines[i - 1]);

    if (line[0] == '\0')
      continue;
    if (n_lines > 0)
      g_string_prepend (text, " / ");
    g_string_prepend (text, line);
    n_lines++;
  }
  return g_string_free (text, FALSE);
}

/* Reading */

/* Reads what @pipe holds, without carriage returns and null bytes. */
static void
read_pipe (QsGtpChild *self, GPollFD *pipe)
{
  char bytes[PIPE_BYTES];
  gssize n_read = read (pipe->fd, bytes, sizeof bytes);
  gsize length = 0;

  for (gssize i = 0; i < n_read; i++)
    if (bytes[i] != '\r')
      bytes[length++] = bytes[i] != '\0' ? bytes[i] : ' ';

  if (n_read <= 0)
    pipe->fd = -1;
  else if (pipe == &self->output)
    g_string_append_len (self->unread, bytes, (gssize) length);
  else
    keep_messages (self, bytes, length);
}

static void
wait_for_output (QsGtpChild *self, gint64 deadline, GCancellable *cancellable)
{
  GPollFD fds[] = { self->output, self->errors, { .fd = -1 } };
  gboolean can_cancel = g_cancellable_make_pollfd (cancellable, &fds[2]);
  gint64 milliseconds = (deadline - g_get_monotonic_time ()) / 1000 + 1;

  if (g_poll (fds, G_N_ELEMENTS (fds), (int) CLAMP (milliseconds, 0, G_MAXINT)) > 0) {
    if (fds[0].revents != 0)
      read_pipe (self, &self->output);
    if (fds[1].revents != 0) {
      read_pipe (self, &self->errors);
      g_usleep (STDERR_PAUSE_MICROSECONDS);
    }
  }
  if (can_cancel)
    g_cancellable_release_fd (cancellable);
}

/* Reads what a failing program still has to say on standard error, which often names the cause. */
static void
drain_errors (QsGtpChild *self)
{
  for (int i = 0; i < MAX_FINAL_READS && self->errors.fd >= 0; i++) {
    int timeout = i < 2 ? EXIT_WAIT_MILLISECONDS : 0;

    if (g_poll (&self->errors, 1, timeout) <= 0)
      return;
    read_pipe (self, &self->errors);
  }
}

/* Moves the first @length bytes of the output, which are no reply, to the messages. */
static void
skip_output (QsGtpChild *self, gsize length)
{
  log_lines (self, RECEIVED, self->unread->str, length);
  keep_messages (self, self->unread->str, length);
  g_string_erase (self->unread, 0, (gssize) length);
}

/* Returns NULL unless the cause is a well-known one. That then takes the place of the messages. */
static const char *
explain_failed_start (QsGtpChild *self)
{
  if (self->has_printed_usage)
    return _ ("It needs other arguments to start as an engine");

  g_mutex_lock (&self->messages_mutex);
  const char *cause = qs_gtp_failure_explain (self->messages->str);
  if (cause != NULL)
    g_string_truncate (self->messages, 0);
  g_mutex_unlock (&self->messages_mutex);
  return cause;
}

static void
fail (QsGtpChild *self, const char *cause, GError **error)
{
  drain_errors (self);
  skip_output (self, self->unread->len);

  const char *plain_cause = self->has_replied ? NULL : explain_failed_start (self);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       plain_cause != NULL ? plain_cause : cause);
}

/* Skips the whole lines that come before a reply, and adds their length to @n_skipped.
 *
 * Returns FALSE if the program does not speak the protocol: it has printed too much, or has ended
 * its output with an empty line, as if that had been a reply. A greeting may end in that way. */
static gboolean
skip_to_reply (QsGtpChild *self, gsize *n_skipped)
{
  const char *line = self->unread->str;
  gboolean ends_like_reply = FALSE;

  while (line[0] != '=' && line[0] != '?') {
    const char *end = strchr (line, '\n');

    if (end == NULL)
      break;
    *n_skipped += end - line;
    ends_like_reply = end == line && *n_skipped > 0;
    line = end + 1;
  }
  skip_output (self, line - self->unread->str);

  if (ends_like_reply && self->has_replied && self->unread->len == 0)
    return FALSE;
  return *n_skipped + self->unread->len <= MAX_REPLY_BYTES;
}

/* Returns NULL unless a whole reply has arrived. */
static const char *
find_end_of_reply (QsGtpChild *self)
{
  return strstr (self->unread->str, "\n\n");
}

/* Takes the next whole line out of a reply that is still arriving, or returns NULL. The first line
 * and the empty last one stay, so that what is left can be read as an ordinary reply. */
static char *
take_streamed_line (QsGtpChild *self)
{
  const char *reply = self->unread->str;
  const char *end_of_first_line = strchr (reply, '\n');

  if (reply[0] != '=' || end_of_first_line == NULL)
    return NULL;

  const char *start = end_of_first_line + 1;
  const char *end = strchr (start, '\n');
  if (end == NULL || end == start)
    return NULL;

  char *line = g_strndup (start, end - start);
  log_lines (self, RECEIVED, start, end - start);
  g_string_erase (self->unread, start - reply, end + 1 - start);
  return line;
}

static void
drop_streamed_lines (QsGtpChild *self)
{
  for (char *line = take_streamed_line (self); line != NULL; line = take_streamed_line (self))
    g_free (line);
}

static void
time_out (QsGtpChild *self, const Command *command, GError **error)
{
  g_autofree char *asked = qs_gtp_make_printable (command->text);
  int seconds = (int) ceil (command->seconds);

  if (!self->has_replied)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                 ngettext ("It did not finish starting within %d second",
                           "It did not finish starting within %d seconds", seconds),
                 seconds);
  else if (command->is_stream)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                 ngettext ("It did not stop analysing within %d second",
                           "It did not stop analysing within %d seconds", seconds),
                 seconds);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                 ngettext ("It did not answer “%s” within %d second",
                           "It did not answer “%s” within %d seconds", seconds),
                 asked, seconds);
}

/* Reads the reply to the oldest pending command. That includes its first character, which is '='
 * for success and '?' for a refusal. */
static char *
read_reply (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  const Command *command = g_queue_peek_head (&self->pending);
  gint64 deadline = qs_gtp_deadline_after (command->seconds);
  gsize n_skipped = 0;

  while (skip_to_reply (self, &n_skipped)) {
    /* Otherwise a program that is slow to stop would exceed the size of a reply. */
    if (command->is_stream)
      drop_streamed_lines (self);

    const char *end = find_end_of_reply (self);
    if (end != NULL) {
      gsize length = end - self->unread->str;
      char *reply = g_strndup (self->unread->str, length);

      log_lines (self, RECEIVED, reply, length);
      g_string_erase (self->unread, 0, (gssize) length);
      free_command (g_queue_pop_head (&self->pending));
      self->has_replied = TRUE;
      return reply;
    }
    if (self->output.fd < 0) {
      fail (self, _ ("The program has ended"), error);
      return NULL;
    }
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (g_get_monotonic_time () >= deadline) {
      time_out (self, command, error);
      return NULL;
    }
    wait_for_output (self, deadline, cancellable);
  }
  fail (self, _ ("What it prints is not the Go Text Protocol"), error);
  return NULL;
}

gboolean
qs_gtp_child_wait (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  while (!g_queue_is_empty (&self->pending)) {
    g_autofree char *reply = read_reply (self, cancellable, error);

    if (reply == NULL)
      return FALSE;
  }
  return TRUE;
}

gint64
qs_gtp_deadline_after (double seconds)
{
  return g_get_monotonic_time () + (gint64) (MIN (seconds, G_MAXINT) * G_USEC_PER_SEC);
}

/* Commands */

/* A failure is ignored: it means that the program has ended or no longer reads its input, which
 * the wait for the reply reports. */
static void
write_command (QsGtpChild *self, const char *text, double seconds, gboolean is_stream)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (self->process);
  g_autofree char *line = g_strconcat (text, "\n", NULL);
  Command *command = g_new (Command, 1);

  *command = (Command){ .text = g_strdup (text), .seconds = seconds, .is_stream = is_stream };
  g_queue_push_tail (&self->pending, command);
  log_lines (self, SENT, text, strlen (text));
  g_pollable_output_stream_write_nonblocking (G_POLLABLE_OUTPUT_STREAM (input), line, strlen (line),
                                              NULL, NULL);
}

static gboolean
prepare_for_command (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  if (self->process == NULL && !spawn (self, error))
    return FALSE;
  return qs_gtp_child_wait (self, cancellable, error);
}

/* Returns the text of the reply to the oldest pending command, and turns a refusal into an error.
 */
static char *
receive_answer (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  const Command *command = g_queue_peek_head (&self->pending);
  g_autofree char *asked = qs_gtp_make_printable (command->text);
  g_autofree char *reply = read_reply (self, cancellable, error);

  if (reply == NULL)
    return NULL;
  if (reply[0] == '?') {
    g_autofree char *reason = qs_gtp_make_printable (reply + 1);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("It refused “%s”: %s"), asked,
                 reason);
    return NULL;
  }
  return g_strdup (g_strstrip (reply + 1));
}

char *
qs_gtp_child_ask (QsGtpChild *self, const char *command, double seconds, GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (command != NULL, NULL);

  if (!prepare_for_command (self, cancellable, error))
    return NULL;
  write_command (self, command, seconds, FALSE);
  return receive_answer (self, cancellable, error);
}

/* Streams */

static gboolean
is_streaming (QsGtpChild *self)
{
  const Command *command = g_queue_peek_head (&self->pending);

  return command != NULL && command->is_stream;
}

gboolean
qs_gtp_child_begin_stream (QsGtpChild *self, const char *command, double stop_seconds,
                           GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (command != NULL, FALSE);

  if (!prepare_for_command (self, cancellable, error))
    return FALSE;
  write_command (self, command, stop_seconds, TRUE);
  return TRUE;
}

char *
qs_gtp_child_read_line (QsGtpChild *self, gint64 deadline, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && is_streaming (self), NULL);

  gsize n_skipped = 0;

  while (skip_to_reply (self, &n_skipped)) {
    char *line = take_streamed_line (self);

    if (line != NULL)
      return line;
    if (find_end_of_reply (self) != NULL || self->output.fd < 0 ||
        g_cancellable_is_cancelled (cancellable) || g_get_monotonic_time () >= deadline)
      break;
    wait_for_output (self, deadline, cancellable);
  }
  return NULL;
}

void
qs_gtp_child_stop_stream (QsGtpChild *self)
{
  g_return_if_fail (self != NULL && is_streaming (self));

  const Command *stream = g_queue_peek_head (&self->pending);

  write_command (self, STOP_COMMAND, stream->seconds, FALSE);
}

gboolean
qs_gtp_child_finish_stream (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL && is_streaming (self), FALSE);

  g_autofree char *rest = receive_answer (self, cancellable, error);

  return rest != NULL && qs_gtp_child_wait (self, cancellable, error);
}
