/* The published networks that can be downloaded. docs/networks.md says where each figure is from.
 */
#pragma once

#include <glib.h>

typedef struct {
  const char *file_name;
  const char *folder_address;
  goffset size;
  const char *sha256;
  const char *licence;

  const char *title;       /* Untranslated, like the next. */
  const char *description; /* In a player's words. */
  gboolean is_human;
  int elo;     /* At equal visits; 0 if none is published for this file. */
  double cost; /* The time of an evaluation, where the built-in network's is 1. */
} QsBotPublished;

/* Returns: (transfer none): all of them, and then one without a file name */
const QsBotPublished *qs_bot_list_published (void);

/* Returns: (transfer none) (nullable): the one with the file name of @path */
const QsBotPublished *qs_bot_find_published (const char *path);

/* Returns: (transfer full): what to call the network at @path, which is NULL for the built-in one
 */
char *qs_bot_dup_title (const char *path);
