/* "Can This Group Live?" for a game's current position, with either side moving first. It follows
 * moves that are played in the group's region, and ends at any others. The session owns it, and
 * gives it each game to share.
 *
 * Properties:
 *   state    a QsGoLifeState; it is also notified for each verdict that comes
 */
#pragma once

#include "qs-go-game.h"
#include "qs-life-scene.h"
#include "qs-life-verdict.h"

typedef enum {
  QS_GO_LIFE_IDLE,
  QS_GO_LIFE_CHOOSING, /* It waits to be given a stone. */
  QS_GO_LIFE_READING,
  QS_GO_LIFE_READ,
} QsGoLifeState;

#define QS_TYPE_GO_LIFE_READER (qs_go_life_reader_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLifeReader, qs_go_life_reader, QS, GO_LIFE_READER, GObject)

/* Returns: (transfer full). */
QsGoLifeReader *qs_go_life_reader_new (GSettings *settings);
void qs_go_life_reader_set_game (QsGoLifeReader *self, QsGoGame *game);

QsGoLifeState qs_go_life_reader_get_state (QsGoLifeReader *self);
void qs_go_life_reader_choose (QsGoLifeReader *self);
void qs_go_life_reader_end (QsGoLifeReader *self);

/* Fails unless there is a stone on @point.
 * @region: (nullable): it is used if it holds the stone */
gboolean qs_go_life_reader_read (QsGoLifeReader *self, QsGoPoint point, const QsGoRectangle *region,
                                 GError **error);

/* Both return (transfer none) (nullable): NULL until it is known. */
const QsLifeScene *qs_go_life_reader_get_scene (QsGoLifeReader *self);
const QsLifeVerdict *qs_go_life_reader_get_verdict (QsGoLifeReader *self, QsGoColor first);

/* Adds the lines of both sides to the record, as one edit. Returns how many there were. */
int qs_go_life_reader_keep (QsGoLifeReader *self);
