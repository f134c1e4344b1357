/* Something that plays and analyses: the built-in opponent, or another program. It works in a
 * thread, on one request at a time, and each request keeps it alive. An error's message gives the
 * cause and leaves the engine's name to the caller.
 *
 * Properties:
 *   stalled    a request has gone unanswered for longer than the engine's patience
 */
#pragma once

#include "qs-bot-player.h"

/* What an engine needs to choose a move. The caller owns the position. */
typedef struct {
  QsBotGame game;
  QsGoTiming timing;
  QsGoClock clock; /* Of the side to move. */
  int level;       /* For the built-in opponent, like the next. */
  QsBotProfile profile;
  double least_seconds; /* A move that comes at once is hard to follow. */
} QsGoRequest;

/* A request for a move within @seconds, whatever the game's own clocks say. */
QsGoRequest qs_go_request_within (QsBotGame game, double seconds);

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

  char *(*dup_messages) (QsGoEngine *self);
};

/* How long each later request may go unanswered before the engine counts as stalled. With 0, as
 * the built-in engine has at first, it never does. Any thread may get it. */
void qs_go_engine_set_patience (QsGoEngine *self, double seconds);
double qs_go_engine_get_patience (QsGoEngine *self);
gboolean qs_go_engine_is_stalled (QsGoEngine *self);

/* Getting ready can take long, and should not cost time on the clock. The other requests include
 * it. */
void qs_go_engine_start_async (QsGoEngine *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
gboolean qs_go_engine_start_finish (QsGoEngine *self, GAsyncResult *result, GError **error);

/* It copies @request. A move that breaks the rules is an error. */
void qs_go_engine_think_async (QsGoEngine *self, const QsGoRequest *request,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);

/* Returns: (transfer none) (nullable): the decision, which @result owns. */
const QsBotDecision *qs_go_engine_think_finish (QsGoEngine *self, GAsyncResult *result,
                                                GError **error);

/* It copies @game. Asking again about the same position builds on the last answer. */
void qs_go_engine_analyse_async (QsGoEngine *self, const QsBotGame *game, QsBotLimits limits,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Returns: (transfer none) (nullable): the analysis, which @result owns. */
const QsGoAnalysis *qs_go_engine_analyse_finish (QsGoEngine *self, GAsyncResult *result,
                                                 GError **error);

/* Returns: (transfer full): @message, and after it what the engine last printed, if anything. */
char *qs_go_engine_explain (QsGoEngine *self, const char *message);
