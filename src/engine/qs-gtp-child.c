#include "qs-gtp-child.h"

#include "qs-go-value.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_REPLY_BYTES (1024 * 1024)
#define PIPE_BYTES 65536
#define BREATH_MICROSECONDS 2000 /* So that a flood of messages does not take a whole core. */
#define KEPT_BYTES 2048
#define N_LAST_LINES 3
#define MAX_LINE_LENGTH 160
#define DYING_MILLISECONDS 100
#define MAX_DYING_READS 64

struct _QsGtpChild {
  GStrv arguments;
  GSubprocess *watchdog;
  GSubprocess *process;
  GPollFD output;
  GPollFD errors;

  GString *unread;
  gboolean owes_reply;
  gboolean has_replied;

  GMutex words_mutex;
  GString *words;
};

QsGtpChild *
qs_gtp_child_new (const char *const *arguments)
{
  QsGtpChild *self = g_new0 (QsGtpChild, 1);

  self->arguments = g_strdupv ((GStrv) arguments);
  self->unread = g_string_new (NULL);
  self->words = g_string_new (NULL);
  g_mutex_init (&self->words_mutex);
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
  g_string_free (self->words, TRUE);
  g_mutex_clear (&self->words_mutex);
  g_free (self);
}

/* The process */

static void
join_group_cb (gpointer leader)
{
  setpgid (0, GPOINTER_TO_INT (leader));
}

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
  return (GPollFD){ g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream)), G_IO_IN, 0 };
}

static gboolean
spawn (QsGtpChild *self, GError **error)
{
  /* It leads a process group, and ends that when our end of its input closes, however we go. */
  static const char *const watchdog[] = { "/bin/sh", "-c", "read -r _; kill -KILL 0", NULL };
  g_autoptr (GError) cause = NULL;

  signal (SIGPIPE, SIG_IGN);
  g_clear_object (&self->watchdog);
  self->watchdog = spawn_in_group (watchdog, G_SUBPROCESS_FLAGS_NONE, 0, error);
  if (self->watchdog == NULL)
    return FALSE;

  const char *leader = g_subprocess_get_identifier (self->watchdog);
  self->process = spawn_in_group ((const char *const *) self->arguments,
                                  G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                  leader != NULL ? atoi (leader) : 0, &cause);
  if (g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no program “%s”"),
                 self->arguments[0]);
  else if (cause != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause->message);
  if (self->process == NULL)
    return FALSE;

  self->output = watch_stream (g_subprocess_get_stdout_pipe (self->process));
  self->errors = watch_stream (g_subprocess_get_stderr_pipe (self->process));
  return TRUE;
}

/* Last words */

static void
remember (QsGtpChild *self, const char *bytes, gsize length)
{
  g_mutex_lock (&self->words_mutex);
  g_string_append_len (self->words, bytes, (gssize) length);
  if (self->words->len > KEPT_BYTES)
    g_string_erase (self->words, 0, (gssize) self->words->len - KEPT_BYTES);
  g_mutex_unlock (&self->words_mutex);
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
qs_gtp_child_dup_last_words (QsGtpChild *self)
{
  GString *text = g_string_new (NULL);
  int n_lines = 0;

  g_mutex_lock (&self->words_mutex);
  g_auto (GStrv) lines = g_strsplit (self->words->str, "\n", -1);
  g_mutex_unlock (&self->words_mutex);

  for (guint i = g_strv_length (lines); i > 0 && n_lines < N_LAST_LINES; i--) {
    g_autofree char *line = qs_gtp_make_printable (lines[i - 1]);

    if (line[0] != '\0')
      g_string_prepend (g_string_prepend (text, n_lines++ > 0 ? " / " : ""), line);
  }
  return g_string_free (text, FALSE);
}

/* Reading */

/* At the end of a pipe, it stops the watch on it. */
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
    remember (self, bytes, length);
}

static void
wait_for_output (QsGtpChild *self, GCancellable *cancellable)
{
  GPollFD fds[] = { self->output, self->errors, { .fd = -1 } };
  gboolean can_cancel = g_cancellable_make_pollfd (cancellable, &fds[2]);

  if (g_poll (fds, G_N_ELEMENTS (fds), -1) > 0) {
    if (fds[0].revents != 0)
      read_pipe (self, &self->output);
    if (fds[1].revents != 0) {
      read_pipe (self, &self->errors);
      g_usleep (BREATH_MICROSECONDS);
    }
  }
  if (can_cancel)
    g_cancellable_release_fd (cancellable);
}

static char *
fail (QsGtpChild *self, const char *cause, GError **error)
{
  for (int i = 0; i < MAX_DYING_READS && self->errors.fd >= 0 &&
                  g_poll (&self->errors, 1, i < 2 ? DYING_MILLISECONDS : 0) > 0;
       i++)
    read_pipe (self, &self->errors);
  remember (self, self->unread->str, self->unread->len);
  g_string_truncate (self->unread, 0);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause);
  return NULL;
}

/* Takes whole lines that come before a reply. Returns FALSE if they ended as a reply would, so that
 * no other is to be expected. A greeting before the first reply may. */
static gboolean
skip_chatter (QsGtpChild *self, gsize *n_skipped)
{
  const char *line = self->unread->str;
  const char *end = NULL;
  gboolean was_no_reply = FALSE;

  for (; *line != '=' && *line != '?' && (end = strchr (line, '\n')) != NULL; line = end + 1) {
    *n_skipped += end - line;
    was_no_reply = end == line && *n_skipped > 0;
  }

  remember (self, self->unread->str, line - self->unread->str);
  g_string_erase (self->unread, 0, line - self->unread->str);
  return !was_no_reply || !self->has_replied || self->unread->len > 0;
}

/* With its first character, which tells success from refusal. */
static char *
read_reply (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  gsize n_skipped = 0;

  while (skip_chatter (self, &n_skipped) && n_skipped + self->unread->len <= MAX_REPLY_BYTES) {
    const char *end = strstr (self->unread->str, "\n\n");

    if (end != NULL) {
      char *reply = g_strndup (self->unread->str, end - self->unread->str);

      g_string_erase (self->unread, 0, end - self->unread->str);
      self->owes_reply = FALSE;
      self->has_replied = TRUE;
      return reply;
    }
    if (self->output.fd < 0)
      return fail (self, _ ("The program has ended"), error);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    wait_for_output (self, cancellable);
  }
  return fail (self, _ ("What it prints is not the Go Text Protocol"), error);
}

gboolean
qs_gtp_child_wait (QsGtpChild *self, GCancellable *cancellable, GError **error)
{
  if (self->owes_reply)
    g_free (read_reply (self, cancellable, error));
  return !self->owes_reply;
}

/* If this fails the program has ended, which reading will tell. */
static void
write_line (QsGtpChild *self, const char *line)
{
  g_output_stream_printf (g_subprocess_get_stdin_pipe (self->process), NULL, NULL, NULL, "%s\n",
                          line);
}

static gboolean
send_command (QsGtpChild *self, const char *command, GCancellable *cancellable, GError **error)
{
  if ((self->process == NULL && !spawn (self, error)) ||
      !qs_gtp_child_wait (self, cancellable, error))
    return FALSE;

  write_line (self, command);
  self->owes_reply = TRUE;
  return TRUE;
}

static char *
receive (QsGtpChild *self, const char *command, GCancellable *cancellable, GError **error)
{
  g_autofree char *reply = read_reply (self, cancellable, error);
  if (reply != NULL && reply[0] == '?') {
    g_autofree char *asked = qs_gtp_make_printable (command);
    g_autofree char *reason = qs_gtp_make_printable (reply + 1);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("It refused “%s”: %s"), asked,
                 reason);
    return NULL;
  }
  return reply != NULL ? g_strdup (g_strstrip (reply + 1)) : NULL;
}

char *
qs_gtp_child_ask (QsGtpChild *self, const char *command, GCancellable *cancellable, GError **error)
{
  return send_command (self, command, cancellable, error)
             ? receive (self, command, cancellable, error)
             : NULL;
}

/* Takes out the lines after the reply's first. Returns FALSE once no more are wanted. */
static gboolean
pass_on_lines (QsGtpChild *self, QsGtpLineFunc heard, gpointer user_data)
{
  char *start = self->unread->str[0] == '=' ? strchr (self->unread->str, '\n') : NULL;
  char *end = NULL;

  while (start != NULL && (end = strchr (start + 1, '\n')) != NULL && end > start + 1) {
    g_autofree char *line = g_strndup (start + 1, end - start - 1);

    g_string_erase (self->unread, start - self->unread->str, end - start);
    if (!heard (line, user_data))
      return FALSE;
  }
  return TRUE;
}

gboolean
qs_gtp_child_listen (QsGtpChild *self, const char *command, QsGtpLineFunc heard, gpointer user_data,
                     GCancellable *cancellable, GError **error)
{
  gsize n_skipped = 0;

  if (!send_command (self, command, cancellable, error))
    return FALSE;

  while (skip_chatter (self, &n_skipped) && pass_on_lines (self, heard, user_data) &&
         strstr (self->unread->str, "\n\n") == NULL && self->output.fd >= 0 &&
         n_skipped + self->unread->len <= MAX_REPLY_BYTES &&
         !g_cancellable_is_cancelled (cancellable))
    wait_for_output (self, cancellable);

  /* Any line interrupts it, and an empty one is owed no reply of its own. */
  write_line (self, "");

  g_autofree char *rest = receive (self, command, cancellable, error);
  return rest != NULL;
}
