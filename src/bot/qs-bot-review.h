/* Rates the main line of a record with a network, for those who have no game open. It blocks. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-review.h"

/* It borrows all that it points to. */
typedef struct {
  const QsBotNetwork *network;
  guint n_visits;
  GCancellable *cancellable;
  void (*progressed) (guint n_done, guint n_steps, gpointer user_data); /* (nullable) */
  gpointer user_data;
} QsBotReview;

/* Fails for a board that is too large, or a main line that is too long. */
gboolean qs_bot_review_check (const GArray *steps, GError **error);

/* Rates each of @steps that has had fewer visits, until it is cancelled, and writes the ratings
 * into their nodes. */
void qs_bot_review_run (const QsBotReview *self, GArray *steps);
