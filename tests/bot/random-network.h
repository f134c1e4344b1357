/* Writes networks of random weights, in KataGo's format. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;

  /* A letter for each: Ordinary, Pooling, Attention or Feed-forward. Those in brackets are the
   * inside of a bottleneck. */
  const char *blocks;
  const char *activation;
  int version;
  int n_repeats; /* Of those, beyond the first time. */

  int width;
  int neck;   /* The width inside a bottleneck, and between two convolutions. */
  int hidden; /* Of a feed-forward block. */
  int head;   /* The width of the policy head and of the value head. */

  int n_query_heads;
  int n_key_heads;
  int key_width;
  int value_width;
  char angles; /* Learned, Fixed, or 0 for none. */

  char final_norm;       /* 0 for a batch norm, or else an RMS of each Point or the whole Board. */
  int n_policy_channels; /* In version 17. */
  gboolean is_human;
  gboolean assumes_suicide;
} Shape;

/* Returns: (transfer none): all of them, and then one without a name. The last few repeat their
 * blocks: they have the shapes of published transformers, and are large. */
const Shape *list_shapes (void);
const Shape *find_shape (const char *name);

GString *make_network_of_shape (const Shape *shape, guint32 seed, gboolean binary);

/* Of version 8. Its widths are odd, so that every kernel must pad them. */
GString *make_random_network (guint32 seed, gboolean binary);
