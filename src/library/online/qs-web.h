/* Asks a web server for one thing after another, no faster than it allows. It blocks, and only the
 * thread that made it may use it. */
#pragma once

#include <gio/gio.h>

typedef struct _QsWeb QsWeb;

/* It borrows what it points to. */
typedef struct {
  int pause_milliseconds; /* Between two requests. */
  int patience_seconds;   /* With a silent server. */
  int *n_kilobytes;       /* (nullable): is added to atomically, as they come */
  GCancellable *cancellable;
} QsWebOptions;

/* Returns: (transfer full) */
QsWeb *qs_web_new (QsWebOptions options);
void qs_web_free (QsWeb *self);

/* If the server asks it to slow down, it waits as long as it is told, and tries again. What the
 * server has not, or keeps private, is G_IO_ERROR_NOT_FOUND.
 * Returns: (transfer full): the reply, which is not empty, or NULL on an error */
GBytes *qs_web_get (QsWeb *self, const char *address, int max_megabytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsWeb, qs_web_free)
