/* A KataGo network of model version 8. It does not change once it is loaded, so any number of
 * threads may run it, each with a workspace of its own. */
#pragma once

#include "qs-bot-layer.h"

#include <gio/gio.h>

#define QS_BOT_N_PLANES 22
#define QS_BOT_N_GLOBALS 19

/* Points are in reading order. */
typedef struct {
  int width;
  int height;
  guint32 planes[QS_BOT_MAX_AREA]; /* A bit for each. */
  float globals[QS_BOT_N_GLOBALS];
} QsBotInputs;

/* All for the side to move. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Logits; that of a pass follows the last point's. */
  float outcomes[3];                 /* Logits of a win, a loss and no result. */
  float score;
  float score_deviation;
  float lead;
  float ownership[QS_BOT_MAX_AREA];
} QsBotOutputs;

typedef struct _QsBotNetwork QsBotNetwork;
typedef struct _QsBotWorkspace QsBotWorkspace;

#define QS_BOT_ERROR (qs_bot_error_quark ())
GQuark qs_bot_error_quark (void);

typedef enum {
  QS_BOT_ERROR_DAMAGED,
  QS_BOT_ERROR_UNSUPPORTED,
} QsBotError;

/* The largest gzip file of our model version in queenstone/networks of the data directories, or
 * NULL if none is larger than the network that is built in. */
char *qs_bot_network_find (void);

/* The file may be compressed with gzip or not; with no @path, the built-in network is loaded. Its
 * weights are arranged for @kernel. */
QsBotNetwork *qs_bot_network_load (const char *path, const QsBotKernel *kernel, GError **error);
QsBotNetwork *qs_bot_network_parse (const char *bytes, gsize length, const QsBotKernel *kernel,
                                    GError **error);
void qs_bot_network_free (QsBotNetwork *self);

QsBotWorkspace *qs_bot_workspace_new (const QsBotNetwork *network);
void qs_bot_workspace_free (QsBotWorkspace *self);
void qs_bot_workspace_run (QsBotWorkspace *self, const QsBotInputs *inputs, QsBotOutputs *outputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotNetwork, qs_bot_network_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotWorkspace, qs_bot_workspace_free)
