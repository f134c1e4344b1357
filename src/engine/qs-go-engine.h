/* Something that plays and analyses: the built-in opponent, or another program. It works in a
 * thread, on one request at a time. An error's message gives the cause and leaves the name to the
 * caller. */
#pragma once

#include "qs-bot-player.h"

typedef struct {
  QsBotGame game;
  QsGoTiming timing;
  QsGoClock clock;      /* Of the side to move. */
  int level;            /* For the built-in opponent. */
  double least_seconds; /* A move that comes at once is hard to follow. */
} QsGoRequest;

#define QS_TYPE_GO_ENGINE (qs_go_engine_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsGoEngine, qs_go_engine, QS, GO_ENGINE, GObject)

struct _QsGoEngineClass {
  GObjectClass parent_class;

  /* These three block. The first comes before every request, and returns once the engine is ready.
   */
  gboolean (*start) (QsGoEngine *self, GCancellable *cancellable, GError **error);
  gboolean (*think) (QsGoEngine *self, const QsGoRequest *request, QsBotDecision *decision,
                     GCancellable *cancellable, GError **error);
  gboolean (*analyse) (QsGoEngine *self, const QsBotGame *game, QsBotLimits limits,
                       QsGoAnalysis *analysis, GCancellable *cancellable, GError **error);

  char *(*dup_last_words) (QsGoEngine *self);
};

/* Getting ready can take long, and should not cost time on the clock. Thinking includes it. */
void qs_go_engine_start_async (QsGoEngine *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* It copies @request. A move that breaks the rules is an error. */
void qs_go_engine_think_async (QsGoEngine *self, const QsGoRequest *request,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);

/* For both. @decision may be NULL. */
gboolean qs_go_engine_finish (GAsyncResult *result, QsBotDecision *decision, GError **error);

/* It copies @game. Asking again about the same position builds on the last answer, which @result
 * owns. */
void qs_go_engine_analyse_async (QsGoEngine *self, const QsBotGame *game, QsBotLimits limits,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);
const QsGoAnalysis *qs_go_engine_analyse_finish (GAsyncResult *result, GError **error);

/* Adds to @message what the engine last printed, if anything. */
char *qs_go_engine_explain (QsGoEngine *self, const char *message);
