/* One window's work on Go, with no GTK in it. The session owns the document and its draft, the
 * match of the current game, and the helpers that work on that: editor, scorer, estimator, adviser,
 * teacher, analyst, reviewer, keeper and those of ranks, of life and death and of patterns. Every
 * getter returns (transfer none). The helpers last as long as the session; the rest is replaced,
 * and notified.
 *
 * Properties:
 *   document, draft, game, match
 *   mode         Play, Study, Learn or Library
 *   analysing    live analysis is switched on, for Study
 *   shown        the Go page is the one in front; a timed match pauses while it is not
 *   can-pass, can-resume, can-hint, can-count
 *   count-due    the game has come to its count, so there is no more to estimate
 */
#pragma once

#include "qs-go-adviser.h"
#include "qs-go-document-io.h"
#include "qs-go-draft.h"
#include "qs-go-editor.h"
#include "qs-go-estimator.h"
#include "qs-go-keeper.h"
#include "qs-go-life-reader.h"
#include "qs-go-pattern-finder.h"
#include "qs-go-rank-guide.h"
#include "qs-go-reviewer.h"
#include "qs-go-scorer.h"
#include "qs-go-strength-meter.h"
#include "qs-go-teacher.h"

typedef enum {
  QS_GO_MODE_PLAY,  /* The match goes on. In the others it is suspended. */
  QS_GO_MODE_STUDY, /* The editor's tools work, and so may the analyst. */
  QS_GO_MODE_LEARN, /* An exercise takes the game's place. */
  QS_GO_MODE_LIBRARY,
} QsGoMode;

static inline gboolean
qs_go_mode_shows_game (QsGoMode mode)
{
  return mode == QS_GO_MODE_PLAY || mode == QS_GO_MODE_STUDY;
}

#define QS_TYPE_GO_MODE (qs_go_mode_get_type ())
GType qs_go_mode_get_type (void);

#define QS_TYPE_GO_SESSION (qs_go_session_get_type ())
G_DECLARE_FINAL_TYPE (QsGoSession, qs_go_session, QS, GO_SESSION, GObject)

/* It starts in Play mode with an empty board for two people. It shares @library, and takes the
 * settings of that. Returns: (transfer full). */
QsGoSession *qs_go_session_new (QsGoLibrary *library);

GSettings *qs_go_session_get_settings (QsGoSession *self);
QsGoLibrary *qs_go_session_get_library (QsGoSession *self);
QsGoDocument *qs_go_session_get_document (QsGoSession *self);
QsGoDraft *qs_go_session_get_draft (QsGoSession *self);
QsGoGame *qs_go_session_get_game (QsGoSession *self);
QsGoMatch *qs_go_session_get_match (QsGoSession *self);
QsGoEditor *qs_go_session_get_editor (QsGoSession *self);
QsGoScorer *qs_go_session_get_scorer (QsGoSession *self);
QsGoEstimator *qs_go_session_get_estimator (QsGoSession *self);
QsGoAdviser *qs_go_session_get_adviser (QsGoSession *self);
QsGoTeacher *qs_go_session_get_teacher (QsGoSession *self);
QsGoAnalyst *qs_go_session_get_analyst (QsGoSession *self);
QsGoReviewer *qs_go_session_get_reviewer (QsGoSession *self);
QsGoLifeReader *qs_go_session_get_life_reader (QsGoSession *self);
QsGoKeeper *qs_go_session_get_keeper (QsGoSession *self);
QsGoPatternFinder *qs_go_session_get_pattern_finder (QsGoSession *self);
QsGoRankGuide *qs_go_session_get_rank_guide (QsGoSession *self);
QsGoStrengthMeter *qs_go_session_get_strength_meter (QsGoSession *self);

/* Changing the mode ends a count or an estimate, and puts the tool away. A review goes on. */
QsGoMode qs_go_session_get_mode (QsGoSession *self);
void qs_go_session_set_mode (QsGoSession *self, QsGoMode mode);

gboolean qs_go_session_is_analysing (QsGoSession *self);
void qs_go_session_set_analysing (QsGoSession *self, gboolean analysing);

gboolean qs_go_session_is_shown (QsGoSession *self);
void qs_go_session_set_shown (QsGoSession *self, gboolean shown);

/* Live analysis rests while the window is out of sight. */
void qs_go_session_set_minimized (QsGoSession *self, gboolean minimized);

/* Between these two the user is busy elsewhere, as in a dialog. A timed match pauses, and stays so
 * until the user resumes it. Live analysis rests. They nest. */
void qs_go_session_begin_interruption (QsGoSession *self);
void qs_go_session_end_interruption (QsGoSession *self);
gboolean qs_go_session_is_interrupted (QsGoSession *self);

/* Stops the clocks and all engines for good. A task may keep a closed window's session alive. */
void qs_go_session_close (QsGoSession *self);

/* Whether another document may take its place without a question: nothing has been done in it, and
 * no dialog is open in which something may be. */
gboolean qs_go_session_is_blank (QsGoSession *self);

/* Each of these four gives up the document and its draft, and asks for the Go page to be shown. The
 * session shares what it is given.
 *
 * A new game begins in Play mode, and the settings remember its terms. A record opens in Study.
 * A document that was read again keeps the place and the mode. A draft's unfinished match goes on.
 */
void qs_go_session_start_game (QsGoSession *self, const QsGoTerms *terms);
void qs_go_session_open (QsGoSession *self, QsGoDocument *document);
void qs_go_session_reopen (QsGoSession *self, QsGoDocument *document);
void qs_go_session_restore (QsGoSession *self, QsGoDraft *draft);

/* What a click on @point means: it is the pattern finder's, or marks dead stones in a count, or
 * else uses the editor's tool. */
gboolean qs_go_session_activate_point (QsGoSession *self, QsGoPoint point, GError **error);
void qs_go_session_pass (QsGoSession *self);

/* As the match's, and it also ends the pause of a teacher's objection. */
void qs_go_session_undo (QsGoSession *self);

/* Counts a game that has come to that. In any other it switches the estimate on or off. */
void qs_go_session_count (QsGoSession *self);

/* Goes to Study with analysis, and starts a review of the game. */
void qs_go_session_review_game (QsGoSession *self);

/* The colour of the person who plays or played this game against an engine, or else QS_GO_EMPTY. */
QsGoColor qs_go_session_find_person (QsGoSession *self);

gboolean qs_go_session_has_unsaved_work (QsGoSession *self);

/* Each of the rest first stops a review, so that what is written is the whole record. */

/* Brings the draft up to date before it returns. */
gboolean qs_go_session_flush_draft (QsGoSession *self, GError **error);

/* Stores the document in the library; finish it with the keeper. A game that is played here goes in
 * by itself when it ends. */
void qs_go_session_keep_async (QsGoSession *self, GAsyncReadyCallback callback, gpointer user_data);

/* As qs_go_document_save_async(). */
void qs_go_session_save_async (QsGoSession *self, GFile *file, QsGoSaveFlags flags,
                               GAsyncReadyCallback callback, gpointer user_data);
gboolean qs_go_session_save_finish (QsGoSession *self, GAsyncResult *result, GError **error);
