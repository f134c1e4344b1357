/* Live analysis of a game's current position, by the engine that the settings name. The session
 * owns it, and gives it each game to share. It owns the engines and the preview. With the built-in
 * engine, the quick network answers at once, and a large one then takes over.
 *
 * Properties:
 *   active      it works only while this is set, and rests once it has seen enough
 *   analysis    a const QsGoAnalysis *, or NULL; it is notified for each deeper look
 *   choosing    it waits for a corner of the region to look at
 *   region      a const QsGoRectangle * to which it keeps, or NULL; it ends with the position
 *   trouble     why the engine does not analyse, or NULL
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-preview.h"

#define QS_TYPE_GO_ANALYST (qs_go_analyst_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAnalyst, qs_go_analyst, QS, GO_ANALYST, GObject)

/* Returns: (transfer full). */
QsGoAnalyst *qs_go_analyst_new (GSettings *settings);
void qs_go_analyst_set_game (QsGoAnalyst *self, QsGoGame *game);

gboolean qs_go_analyst_is_active (QsGoAnalyst *self);
void qs_go_analyst_set_active (QsGoAnalyst *self, gboolean active);

/* Both return (transfer none) (nullable). After a failure it waits for another game or engine, or
 * to be made active again. */
const QsGoAnalysis *qs_go_analyst_get_analysis (QsGoAnalyst *self);
const char *qs_go_analyst_get_trouble (QsGoAnalyst *self);

/* Returns: (transfer none) (nullable): the file of the large network, if the analysis is that one's
 */
const char *qs_go_analyst_get_large_path (QsGoAnalyst *self);

/* The rating of the position before the current node. It has no visits until it is known, which it
 * soon is if the node has a move, unless the record rates both. "analysis" is notified for it. */
QsGoRating qs_go_analyst_get_rating_before (QsGoAnalyst *self);

/* Returns: (transfer none). */
QsGoPreview *qs_go_analyst_get_preview (QsGoAnalyst *self);

/* Makes it look only at moves in @region, or at all again if that is NULL. The best move so far
 * stays the first candidate, for the others to be measured against. */
void qs_go_analyst_set_region (QsGoAnalyst *self, const QsGoRectangle *region);
const QsGoRectangle *qs_go_analyst_get_region (QsGoAnalyst *self);

/* Those of the search that goes on, which may keep to the region. */
guint qs_go_analyst_count_visits (QsGoAnalyst *self);

/* After the first, two corners make the region, if it has a legal move. Setting any region ends the
 * choice. */
void qs_go_analyst_choose_region (QsGoAnalyst *self);
gboolean qs_go_analyst_is_choosing (QsGoAnalyst *self);
void qs_go_analyst_add_corner (QsGoAnalyst *self, QsGoPoint corner);

/* Returns QS_GO_NO_POINT unless it waits for the second. */
QsGoPoint qs_go_analyst_get_first_corner (QsGoAnalyst *self);

/* For others who analyse with the same engine, which is (transfer none). If that fails, they should
 * say so here. */
QsGoEngine *qs_go_analyst_get_engine (QsGoAnalyst *self);
void qs_go_analyst_fail (QsGoAnalyst *self, const GError *error);

/* Returns: (transfer none) (nullable): a QsGoBot with the strongest network, which may not have
 * started; or NULL if an outside engine analyses */
QsGoEngine *qs_go_analyst_get_deep_engine (QsGoAnalyst *self);
