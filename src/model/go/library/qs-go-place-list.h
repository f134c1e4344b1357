/* A list of games of the library, or of positions in them. It is a GListModel whose items are bare
 * objects, made when they are asked for; look the places up by their positions.
 *
 * Signals:
 *   removing (position, count)    these are about to go
 *   refilled ()                   the games may have changed, even if they are the same ones
 */
#pragma once

#include "qs-go-symmetry.h"

#include <gio/gio.h>

#define QS_GO_WHOLE_GAME G_MAXUINT

/* A plain value. */
typedef struct {
  gint64 game;
  guint depth; /* Or QS_GO_WHOLE_GAME. */
  QsGoSymmetry symmetry;
  guint8 swaps_colors; /* As in QsPatternHit. */
  guint16 move_number; /* This and the next are those of a mistake, or 0. */
  float loss;
} QsGoPlace;

#define QS_TYPE_GO_PLACE_LIST (qs_go_place_list_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlaceList, qs_go_place_list, QS, GO_PLACE_LIST, GObject)

/* Both return (transfer full), and are empty. */
QsGoPlaceList *qs_go_place_list_new (void);
GArray *qs_go_place_array_new (void);

/* It shares @places. Those at the start and the end that were there before count as unchanged. */
void qs_go_place_list_fill (QsGoPlaceList *self, GArray *places);

QsGoPlace qs_go_place_list_get (QsGoPlaceList *self, guint position);
