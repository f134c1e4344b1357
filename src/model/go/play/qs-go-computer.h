/* A participant whose moves come from an engine. In each turn it waits until the engine is ready,
 * and then asks it for a move. A subclass says which engine that is. */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-participant.h"

#define QS_TYPE_GO_COMPUTER (qs_go_computer_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsGoComputer, qs_go_computer, QS, GO_COMPUTER, GObject)

struct _QsGoComputerClass {
  GObjectClass parent_class;

  /* Called in its first turn. Returns: (transfer full) (nullable). */
  QsGoEngine *(*dup_engine) (QsGoComputer *self, GError **error);

  /* Optional: sets the level or the profile with which @turn is played. */
  void (*set_strength) (QsGoComputer *self, const QsGoTurn *turn, QsGoRequest *request);

  /* Optional: the seconds of silence, beyond a fair time to think, after which it has stalled. */
  double (*get_patience) (QsGoComputer *self);
};
