#include "qs-web.h"

#include "config.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

#define CHUNK_BYTES 65536
#define TOO_MANY_REQUESTS 429
#define MAX_TRIES 6
#define DEFAULT_WAIT_SECONDS 10
#define MAX_WAIT_SECONDS 600

struct _QsWeb {
  QsWebOptions options;
  SoupSession *session;
  gint64 next_time; /* Monotonic. No request goes out before it. */
};

static gboolean
wait_for_turn (QsWeb *self, GError **error)
{
  GCancellable *cancellable = self->options.cancellable;
  GPollFD cancellation = { .fd = -1 };
  gboolean has_fd = g_cancellable_make_pollfd (cancellable, &cancellation);

  while (g_get_monotonic_time () < self->next_time && !g_cancellable_is_cancelled (cancellable))
    g_poll (&cancellation, 1, (int) MAX ((self->next_time - g_get_monotonic_time ()) / 1000, 1));
  if (has_fd)
    g_cancellable_release_fd (cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static const char *
get_host (SoupMessage *message)
{
  return g_uri_get_host (soup_message_get_uri (message));
}

/* Returns -1 unless the server asks for a wait that we can bear. */
static int
read_wait_seconds (SoupMessage *message, int n_tries)
{
  guint status = soup_message_get_status (message);
  const char *wait =
      soup_message_headers_get_one (soup_message_get_response_headers (message), "Retry-After");
  guint64 seconds = (guint64) DEFAULT_WAIT_SECONDS * n_tries;

  if (status != TOO_MANY_REQUESTS && (status != SOUP_STATUS_SERVICE_UNAVAILABLE || wait == NULL))
    return -1;
  if (wait != NULL && g_ascii_isdigit (wait[0]))
    seconds = g_ascii_strtoull (wait, NULL, 10);
  return n_tries < MAX_TRIES && seconds <= MAX_WAIT_SECONDS ? (int) seconds : -1;
}

static gboolean
check_status (SoupMessage *message, GError **error)
{
  guint status = soup_message_get_status (message);
  gboolean is_missing = status == SOUP_STATUS_NOT_FOUND || status == SOUP_STATUS_FORBIDDEN ||
                        status == SOUP_STATUS_UNAUTHORIZED;

  if (status == TOO_MANY_REQUESTS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("%s takes no more requests for now"),
                 get_host (message));
  else if (status != SOUP_STATUS_OK)
    g_set_error (error, G_IO_ERROR, is_missing ? G_IO_ERROR_NOT_FOUND : G_IO_ERROR_FAILED,
                 _ ("%s answered “%u %s”"), get_host (message), status,
                 soup_status_get_phrase (status));
  return status == SOUP_STATUS_OK;
}

static GBytes *
receive (QsWeb *self, SoupMessage *message, GInputStream *body, int max_megabytes, GError **error)
{
  g_autoptr (GByteArray) reply = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_BYTES);
  gsize length = CHUNK_BYTES;
  gboolean is_whole = TRUE;

  while (is_whole && length == CHUNK_BYTES && reply->len >> 20 < (guint) max_megabytes) {
    is_whole = g_input_stream_read_all (body, chunk, CHUNK_BYTES, &length,
                                        self->options.cancellable, NULL);
    g_byte_array_append (reply, chunk, length);
    if (self->options.n_kilobytes != NULL)
      g_atomic_int_add (self->options.n_kilobytes, (int) (length >> 10));
  }

  if (g_cancellable_set_error_if_cancelled (self->options.cancellable, error))
    return NULL;
  if (!is_whole)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED,
                         _ ("The connection broke off"));
  else if (length == CHUNK_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("The file is larger than %d MB"), max_megabytes);
  else if (reply->len == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("%s sent an empty reply"),
                 get_host (message));
  else
    return g_byte_array_free_to_bytes (g_steal_pointer (&reply));
  return NULL;
}

static GInputStream *
send_message (QsWeb *self, SoupMessage *message, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GInputStream *body = NULL;

  if (!wait_for_turn (self, error))
    return NULL;

  body = soup_session_send (self->session, message, self->options.cancellable, &cause);
  self->next_time =
      g_get_monotonic_time () + self->options.pause_milliseconds * G_TIME_SPAN_MILLISECOND;
  if (body == NULL && !g_cancellable_set_error_if_cancelled (self->options.cancellable, error))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE,
                 _ ("There is no connection to %s (%s)"), get_host (message), cause->message);
  return body;
}

GBytes *
qs_web_get (QsWeb *self, const char *address, int max_megabytes, GError **error)
{
  g_return_val_if_fail (self != NULL && address != NULL, NULL);

  for (int n_tries = 1;; n_tries++) {
    g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_GET, address);

    if (message == NULL) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is not a web address"),
                   address);
      return NULL;
    }

    g_autoptr (GInputStream) body = send_message (self, message, error);
    if (body == NULL)
      return NULL;

    int wait_seconds = read_wait_seconds (message, n_tries);
    GBytes *reply = NULL;

    if (wait_seconds < 0 && check_status (message, error))
      reply = receive (self, message, body, max_megabytes, error);

    /* Closing the body would otherwise wait for the rest of it. */
    if (reply == NULL)
      soup_session_abort (self->session);
    if (wait_seconds < 0)
      return reply;
    self->next_time += wait_seconds * G_TIME_SPAN_SECOND;
  }
}

QsWeb *
qs_web_new (QsWebOptions options)
{
  QsWeb *self = g_new0 (QsWeb, 1);

  self->options = options;
  self->session = soup_session_new_with_options ("user-agent", "Queenstone/" PACKAGE_VERSION,
                                                 "timeout", options.patience_seconds, NULL);
  return self;
}

void
qs_web_free (QsWeb *self)
{
  soup_session_abort (self->session);
  g_object_unref (self->session);
  g_free (self);
}
