/* Fetches a file whose size and checksum are known. */
#pragma once

#include <gio/gio.h>

/* It borrows its texts. */
typedef struct {
  const char *address;
  const char *path; /* What it holds already is kept, and only the rest is fetched. */
  goffset size;
  const char *sha256;
  int *permille; /* Is set atomically, as the file grows. */
} QsDownload;

/* It blocks. After a failure the file holds what came, unless that has proved wrong. */
gboolean qs_download_run (const QsDownload *self, GCancellable *cancellable, GError **error);
