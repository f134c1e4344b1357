#include "qs-go-session.h"

#include "qs-notifier.h"

struct _QsGoSession {
  GObject parent_instance;

  GSettings *settings;
  QsGoLibrary *library;
  QsNotifier *notifier;
  QsGoMode mode;
  gboolean analysing;
  gboolean shown;
  gboolean minimized;
  guint n_interruptions;
  gboolean holds_library_review;

  QsGoDraft *draft; /* It holds the document. */
  QsGoMatch *match; /* It holds the game. */
  GSignalGroup *document_signals;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;

  QsGoEditor *editor;
  QsGoScorer *scorer;
  QsGoEstimator *estimator;
  QsGoAdviser *adviser;
  QsGoTeacher *teacher;
  QsGoAnalyst *analyst;
  QsGoReviewer *reviewer;
  QsGoLifeReader *life_reader;
  QsGoKeeper *keeper;
  QsGoPatternFinder *pattern_finder;
  QsGoRankGuide *rank_guide;
  QsGoStrengthMeter *strength_meter;
};

G_DEFINE_FINAL_TYPE (QsGoSession, qs_go_session, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (QsGoMode, qs_go_mode, G_DEFINE_ENUM_VALUE (QS_GO_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MODE_STUDY, "study"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MODE_LEARN, "learn"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MODE_LIBRARY, "library"))

enum {
  PROP_DOCUMENT = 1,
  PROP_DRAFT,
  PROP_GAME,
  PROP_MATCH,
  PROP_MODE,
  PROP_ANALYSING,
  PROP_SHOWN,
  PROP_CAN_PASS,
  PROP_CAN_RESUME,
  PROP_CAN_HINT,
  PROP_CAN_COUNT,
  PROP_COUNT_DUE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* Pausing the match and the analysis */

static gboolean
has_attention (QsGoSession *self)
{
  return self->shown && self->n_interruptions == 0;
}

/* Nobody should lose on time behind a dialog or another page. */
static void
pause_unless_attended (QsGoSession *self)
{
  if (!has_attention (self) && qs_go_match_get_seating (self->match).timed &&
      qs_go_match_can_pause (self->match))
    qs_go_match_pause (self->match);
}

static void
hold_library_review (QsGoSession *self, gboolean holds)
{
  if (self->holds_library_review == holds)
    return;

  self->holds_library_review = holds;
  if (holds)
    qs_go_batch_reviewer_hold (qs_go_library_get_reviewer (self->library));
  else
    qs_go_batch_reviewer_release (qs_go_library_get_reviewer (self->library));
}

/* The library's review gives way to any engine that the user waits for. */
static void
update_library_review (QsGoSession *self)
{
  hold_library_review (self, qs_go_analyst_is_active (self->analyst) ||
                                 qs_go_reviewer_is_running (self->reviewer) ||
                                 qs_go_match_get_state (self->match) == QS_GO_MATCH_ENGINE_THINKS);
}

/* A review has the engine to itself. */
static void
update_analyst (QsGoSession *self)
{
  gboolean is_watched = self->mode == QS_GO_MODE_STUDY && has_attention (self) && !self->minimized;

  qs_go_analyst_set_active (self->analyst, is_watched && self->analysing &&
                                               !qs_go_reviewer_is_running (self->reviewer));
  qs_go_rank_guide_set_active (self->rank_guide, is_watched);
  if (self->mode != QS_GO_MODE_STUDY) {
    qs_go_life_reader_end (self->life_reader);
    qs_go_pattern_finder_set_scope (self->pattern_finder, QS_GO_PATTERN_OFF);
  }
  update_library_review (self);
}

static void
update_properties (QsGoSession *self)
{
  qs_notifier_update (self->notifier);
}

static void
stop_estimating (QsGoSession *self)
{
  qs_go_estimator_set_active (self->estimator, FALSE);
}

/* Games that go into the library */

static void
move_made_cb (QsGoSession *self)
{
  if (self->mode == QS_GO_MODE_PLAY)
    qs_go_document_mark_played (qs_go_session_get_document (self));
}

static void
match_ended_cb (QsGoSession *self)
{
  stop_estimating (self);
  if (qs_go_document_needs_keeping (qs_go_session_get_document (self)))
    qs_go_session_keep_async (self, NULL, NULL);
}

static void
kept_cb (QsGoSession *self)
{
  qs_go_draft_flush (self->draft, NULL);
}

/* Changing the game */

/* Between two people. If the user seats an engine later, the teacher is as in their last new game.
 */
static QsGoMatch *
new_match (QsGoSession *self, QsGoDocument *document)
{
  QsGoMatch *match = qs_go_match_new (qs_go_document_get_game (document), self->settings);

  qs_go_match_set_seating (
      match, (QsGoSeating){ .teaching = qs_go_terms_recall (self->settings).teaching });
  return match;
}

static void
leave_match (QsGoSession *self)
{
  qs_go_scorer_end (self->scorer);
  stop_estimating (self);
  qs_go_reviewer_stop (self->reviewer);
  qs_go_match_set_suspended (self->match, TRUE);
}

static void
enter_match (QsGoSession *self, QsGoMatch *match)
{
  QsGoGame *game = qs_go_match_get_game (match);

  g_set_object (&self->match, match);
  qs_go_draft_set_match (self->draft, match);
  qs_go_editor_set_match (self->editor, match);
  qs_go_scorer_set_match (self->scorer, match);
  qs_go_estimator_set_match (self->estimator, match);
  qs_go_adviser_set_match (self->adviser, match);
  qs_go_teacher_set_match (self->teacher, match);

  /* Listeners put the news of these two together, so both must have the game by then. */
  g_object_freeze_notify (G_OBJECT (self->reviewer));
  g_object_freeze_notify (G_OBJECT (self->analyst));
  qs_go_reviewer_set_game (self->reviewer, game);
  qs_go_analyst_set_game (self->analyst, game);
  qs_go_life_reader_set_game (self->life_reader, game);
  qs_go_pattern_finder_set_game (self->pattern_finder, game);
  qs_go_rank_guide_set_game (self->rank_guide, game);
  qs_go_strength_meter_clear (self->strength_meter);
  g_object_thaw_notify (G_OBJECT (self->analyst));
  g_object_thaw_notify (G_OBJECT (self->reviewer));

  g_signal_group_set_target (self->document_signals, qs_go_session_get_document (self));
  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, game);
}

/* Listeners hear of the new game only once every helper has it. */
static void
replace_work (QsGoSession *self, QsGoDraft *draft, QsGoMatch *match)
{
  leave_match (self);

  g_object_freeze_notify (G_OBJECT (self));
  if (draft != self->draft) {
    qs_go_draft_discard (self->draft);
    g_set_object (&self->draft, draft);
  }
  enter_match (self, match);
  update_properties (self);
  g_object_thaw_notify (G_OBJECT (self));

  qs_go_session_set_shown (self, TRUE);
  qs_go_match_set_suspended (match, self->mode != QS_GO_MODE_PLAY);
}

static void
replace_document (QsGoSession *self, QsGoDocument *document)
{
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);
  g_autoptr (QsGoMatch) match = new_match (self, document);

  replace_work (self, draft, match);
}

static void
game_chosen_cb (QsGoSession *self)
{
  g_autoptr (QsGoMatch) match = new_match (self, qs_go_session_get_document (self));

  replace_work (self, self->draft, match);
}

/* GObject */

static void
qs_go_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoSession *self = QS_GO_SESSION (object);
  gboolean counting = qs_go_scorer_is_counting (self->scorer);
  gboolean is_count_due = qs_go_scorer_is_due (self->scorer);
  gboolean is_capture_go = qs_go_game_get_setup (qs_go_session_get_game (self))->capture_goal > 0;

  switch (id) {
  case PROP_DOCUMENT:
    g_value_set_object (value, qs_go_session_get_document (self));
    break;
  case PROP_DRAFT:
    g_value_set_object (value, self->draft);
    break;
  case PROP_GAME:
    g_value_set_object (value, qs_go_session_get_game (self));
    break;
  case PROP_MATCH:
    g_value_set_object (value, self->match);
    break;
  case PROP_MODE:
    g_value_set_enum (value, (int) self->mode);
    break;
  case PROP_ANALYSING:
    g_value_set_boolean (value, self->analysing);
    break;
  case PROP_SHOWN:
    g_value_set_boolean (value, self->shown);
    break;
  case PROP_CAN_PASS:
    g_value_set_boolean (value, !counting && qs_go_match_can_play (self->match, QS_GO_PASS, NULL));
    break;
  case PROP_CAN_RESUME:
    g_value_set_boolean (value, !counting && qs_go_match_can_resume (self->match));
    break;
  case PROP_CAN_HINT:
    g_value_set_boolean (value, !counting && qs_go_adviser_can_hint (self->adviser));
    break;
  case PROP_CAN_COUNT:
    g_value_set_boolean (value, !counting && self->mode == QS_GO_MODE_PLAY &&
                                    (is_count_due || !is_capture_go));
    break;
  case PROP_COUNT_DUE:
    g_value_set_boolean (value, is_count_due);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoSession *self = QS_GO_SESSION (object);

  switch (id) {
  case PROP_MODE:
    qs_go_session_set_mode (self, g_value_get_enum (value));
    break;
  case PROP_ANALYSING:
    qs_go_session_set_analysing (self, g_value_get_boolean (value));
    break;
  case PROP_SHOWN:
    qs_go_session_set_shown (self, g_value_get_boolean (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_session_finalize (GObject *object)
{
  QsGoSession *self = QS_GO_SESSION (object);

  g_object_unref (self->document_signals);
  g_object_unref (self->match_signals);
  g_object_unref (self->game_signals);
  qs_notifier_free (self->notifier);

  hold_library_review (self, FALSE);
  g_object_unref (self->pattern_finder);
  g_object_unref (self->keeper);
  g_object_unref (self->strength_meter);
  g_object_unref (self->rank_guide);
  g_object_unref (self->life_reader);
  g_object_unref (self->reviewer);
  g_object_unref (self->analyst);
  g_object_unref (self->teacher);
  g_object_unref (self->adviser);
  g_object_unref (self->estimator);
  g_object_unref (self->scorer);
  g_object_unref (self->editor);
  g_object_unref (self->match);
  g_object_unref (self->draft);
  g_object_unref (self->library);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_go_session_parent_class)->finalize (object);
}

static void
qs_go_session_class_init (QsGoSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_session_get_property;
  object_class->set_property = qs_go_session_set_property;
  object_class->finalize = qs_go_session_finalize;

  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, QS_TYPE_GO_DOCUMENT, QS_PARAM_READABLE);
  properties[PROP_DRAFT] =
      g_param_spec_object ("draft", NULL, NULL, QS_TYPE_GO_DRAFT, QS_PARAM_READABLE);
  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, QS_TYPE_GO_GAME, QS_PARAM_READABLE);
  properties[PROP_MATCH] =
      g_param_spec_object ("match", NULL, NULL, QS_TYPE_GO_MATCH, QS_PARAM_READABLE);
  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, QS_TYPE_GO_MODE, QS_GO_MODE_PLAY, QS_PARAM_READWRITE);
  properties[PROP_ANALYSING] =
      g_param_spec_boolean ("analysing", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, TRUE, QS_PARAM_READWRITE);
  properties[PROP_CAN_PASS] =
      g_param_spec_boolean ("can-pass", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_RESUME] =
      g_param_spec_boolean ("can-resume", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_HINT] =
      g_param_spec_boolean ("can-hint", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_COUNT] =
      g_param_spec_boolean ("can-count", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_COUNT_DUE] =
      g_param_spec_boolean ("count-due", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_session_init (QsGoSession *self)
{
  self->mode = QS_GO_MODE_PLAY;
  self->shown = TRUE;

  self->document_signals = g_signal_group_new (QS_TYPE_GO_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "notify::game",
                                  G_CALLBACK (game_chosen_cb), self);
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::can-pause",
                                  G_CALLBACK (pause_unless_attended), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::can-pass",
                                  G_CALLBACK (update_properties), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::can-resume",
                                  G_CALLBACK (update_properties), self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (match_ended_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "move-made", G_CALLBACK (move_made_cb),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "notify::state",
                                  G_CALLBACK (update_library_review), self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (update_properties), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (update_properties), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::phase",
                                  G_CALLBACK (update_properties), self);
}

static void
add_helpers (QsGoSession *self)
{
  self->editor = qs_go_editor_new ();
  self->scorer = qs_go_scorer_new ();
  self->estimator = qs_go_estimator_new ();
  self->adviser = qs_go_adviser_new (self->settings);
  self->teacher = qs_go_teacher_new ();
  self->analyst = qs_go_analyst_new (self->settings);
  self->reviewer = qs_go_reviewer_new (self->analyst, self->settings);
  self->life_reader = qs_go_life_reader_new (self->settings);
  self->keeper = qs_go_keeper_new (self->library);
  self->pattern_finder = qs_go_pattern_finder_new (self->library);
  self->rank_guide = qs_go_rank_guide_new (self->reviewer, self->settings);
  self->strength_meter = qs_go_strength_meter_new (self->settings);

  g_signal_connect_object (self->scorer, "notify::counting", G_CALLBACK (update_properties), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scorer, "notify::counting", G_CALLBACK (stop_estimating), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->adviser, "notify::searching", G_CALLBACK (update_properties), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keeper, "kept", G_CALLBACK (kept_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reviewer, "notify::running", G_CALLBACK (update_analyst), self,
                           G_CONNECT_SWAPPED);
}

QsGoSession *
qs_go_session_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  GSettings *settings = qs_go_library_get_settings (library);
  QsGoSession *self = g_object_new (QS_TYPE_GO_SESSION, NULL);
  QsGoTerms terms = { .setup = qs_go_terms_recall (settings).setup };

  /* The empty board is for anything, whatever the last game was played for. */
  terms.setup.capture_goal = 0;

  g_autoptr (QsGoDocument) document = qs_go_document_new (&terms);

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  self->draft = qs_go_draft_new (document);
  add_helpers (self);

  g_autoptr (QsGoMatch) match = new_match (self, document);
  qs_go_match_set_suspended (match, FALSE);
  enter_match (self, match);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

/* Getters */

GSettings *
qs_go_session_get_settings (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->settings;
}

QsGoLibrary *
qs_go_session_get_library (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->library;
}

QsGoDocument *
qs_go_session_get_document (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return qs_go_draft_get_document (self->draft);
}

QsGoDraft *
qs_go_session_get_draft (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->draft;
}

QsGoGame *
qs_go_session_get_game (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return qs_go_match_get_game (self->match);
}

QsGoMatch *
qs_go_session_get_match (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->match;
}

QsGoEditor *
qs_go_session_get_editor (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->editor;
}

QsGoScorer *
qs_go_session_get_scorer (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->scorer;
}

QsGoEstimator *
qs_go_session_get_estimator (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->estimator;
}

QsGoAdviser *
qs_go_session_get_adviser (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->adviser;
}

QsGoTeacher *
qs_go_session_get_teacher (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->teacher;
}

QsGoAnalyst *
qs_go_session_get_analyst (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->analyst;
}

QsGoReviewer *
qs_go_session_get_reviewer (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->reviewer;
}

QsGoLifeReader *
qs_go_session_get_life_reader (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->life_reader;
}

QsGoKeeper *
qs_go_session_get_keeper (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->keeper;
}

QsGoPatternFinder *
qs_go_session_get_pattern_finder (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->pattern_finder;
}

QsGoRankGuide *
qs_go_session_get_rank_guide (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->rank_guide;
}

QsGoStrengthMeter *
qs_go_session_get_strength_meter (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), NULL);

  return self->strength_meter;
}

/* The mode, and the user's attention */

QsGoMode
qs_go_session_get_mode (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), QS_GO_MODE_PLAY);

  return self->mode;
}

void
qs_go_session_set_mode (QsGoSession *self, QsGoMode mode)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (self->mode == mode)
    return;

  qs_go_scorer_end (self->scorer);
  stop_estimating (self);
  qs_go_editor_set_tool (self->editor, QS_GO_TOOL_PLAY);

  self->mode = mode;
  qs_go_match_set_suspended (self->match, mode != QS_GO_MODE_PLAY);
  if (mode != QS_GO_MODE_PLAY)
    qs_go_game_allow_moves_after_concession (qs_go_session_get_game (self));
  update_analyst (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
  update_properties (self);
}

gboolean
qs_go_session_is_analysing (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  return self->analysing;
}

void
qs_go_session_set_analysing (QsGoSession *self, gboolean analysing)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (self->analysing == analysing)
    return;

  self->analysing = analysing;
  update_analyst (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANALYSING]);
}

gboolean
qs_go_session_is_shown (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  return self->shown;
}

void
qs_go_session_set_shown (QsGoSession *self, gboolean shown)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (self->shown == shown)
    return;

  self->shown = shown;
  pause_unless_attended (self);
  update_analyst (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
}

void
qs_go_session_set_minimized (QsGoSession *self, gboolean minimized)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (self->minimized == minimized)
    return;

  self->minimized = minimized;
  update_analyst (self);
}

void
qs_go_session_begin_interruption (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  self->n_interruptions++;
  pause_unless_attended (self);
  update_analyst (self);
}

void
qs_go_session_end_interruption (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (self->n_interruptions > 0);

  self->n_interruptions--;
  update_analyst (self);
}

gboolean
qs_go_session_is_interrupted (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  return self->n_interruptions > 0;
}

void
qs_go_session_close (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  qs_go_session_begin_interruption (self);
  leave_match (self);
}

/* Another document */

gboolean
qs_go_session_is_blank (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  return self->n_interruptions == 0 && qs_go_document_is_blank (qs_go_session_get_document (self));
}

void
qs_go_session_start_game (QsGoSession *self, const QsGoTerms *terms)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (terms != NULL);

  QsGoTerms drawn = qs_go_terms_draw_colors (terms);
  g_autoptr (QsGoDocument) document = qs_go_document_new (&drawn);
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);
  g_autoptr (QsGoMatch) match = new_match (self, document);
  QsGoSeating seating = {
    .players = drawn.players,
    .timed = drawn.timing.kind != QS_GO_TIMING_NONE,
    .teaching = drawn.teaching,
  };

  qs_go_terms_remember (terms, self->settings);
  qs_go_match_set_seating (match, seating);
  replace_work (self, draft, match);
  qs_go_session_set_mode (self, QS_GO_MODE_PLAY);
}

void
qs_go_session_open (QsGoSession *self, QsGoDocument *document)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (QS_IS_GO_DOCUMENT (document));

  replace_document (self, document);
  qs_go_session_set_mode (self, QS_GO_MODE_STUDY);
}

void
qs_go_session_reopen (QsGoSession *self, QsGoDocument *document)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (QS_IS_GO_DOCUMENT (document));

  guint index = qs_go_document_get_index (qs_go_session_get_document (self));
  guint depth = qs_go_game_get_depth (qs_go_session_get_game (self));

  if (index < g_list_model_get_n_items (G_LIST_MODEL (document)) &&
      qs_go_document_choose_game (document, index, NULL))
    qs_go_game_go_to_depth (qs_go_document_get_game (document), depth);
  replace_document (self, document);
}

void
qs_go_session_restore (QsGoSession *self, QsGoDraft *draft)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (QS_IS_GO_DRAFT (draft));

  g_autoptr (QsGoMatch) match = new_match (self, qs_go_draft_get_document (draft));

  qs_go_draft_restore_match (draft, match);
  replace_work (self, draft, match);
  qs_go_session_set_mode (self,
                          qs_go_match_is_under_way (match) ? QS_GO_MODE_PLAY : QS_GO_MODE_STUDY);
  if (qs_go_match_is_under_way (match) &&
      qs_go_game_get_phase (qs_go_match_get_game (match)) == QS_GO_PHASE_BOTH_PASSED)
    qs_go_scorer_begin (self->scorer);
}

/* The board */

gboolean
qs_go_session_activate_point (QsGoSession *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  if (qs_go_pattern_finder_activate_point (self->pattern_finder, point))
    return TRUE;
  if (!qs_go_scorer_is_counting (self->scorer))
    return qs_go_editor_use (self->editor, point, error);

  qs_go_scorer_toggle (self->scorer, point);
  return TRUE;
}

void
qs_go_session_pass (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (qs_go_editor_get_tool (self->editor) == QS_GO_TOOL_INSERT)
    qs_go_editor_use (self->editor, QS_GO_PASS, NULL);
  else
    qs_go_match_play (self->match, QS_GO_PASS, NULL);
}

void
qs_go_session_undo (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (qs_go_teacher_get_objection (self->teacher) != NULL)
    qs_go_teacher_take_back (self->teacher);
  else
    qs_go_match_undo (self->match);
}

void
qs_go_session_count (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (qs_go_scorer_is_due (self->scorer))
    qs_go_scorer_begin (self->scorer);
  else
    qs_go_estimator_set_active (self->estimator, !qs_go_estimator_is_active (self->estimator));
}

void
qs_go_session_review_game (QsGoSession *self)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  if (!qs_go_reviewer_is_running (self->reviewer))
    qs_go_reviewer_start (self->reviewer);
  qs_go_session_set_analysing (self, TRUE);
  qs_go_session_set_mode (self, QS_GO_MODE_STUDY);
}

QsGoColor
qs_go_session_find_person (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), QS_GO_EMPTY);

  QsGoPlayers players = qs_go_match_get_seating (self->match).players;

  if (!qs_go_players_include_engine (players))
    players = qs_go_players_from_root (qs_go_game_get_root (qs_go_session_get_game (self)));
  return qs_go_players_find_lone_person (players);
}

/* Keeping the work */

gboolean
qs_go_session_has_unsaved_work (QsGoSession *self)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  return qs_go_document_is_modified (qs_go_session_get_document (self));
}

gboolean
qs_go_session_flush_draft (QsGoSession *self, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (self), FALSE);

  qs_go_reviewer_stop (self->reviewer);
  qs_go_document_check_file (qs_go_session_get_document (self));
  return qs_go_draft_flush (self->draft, error);
}

void
qs_go_session_keep_async (QsGoSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));

  qs_go_reviewer_stop (self->reviewer);
  qs_go_keeper_keep_async (self->keeper, qs_go_session_get_document (self), callback, user_data);
}

/* Once it is saved it has no draft, from which the library could get its changes later. */
static void
update_library_copy (QsGoSession *self)
{
  QsGoDocument *document = qs_go_session_get_document (self);

  if (qs_go_document_get_origin (document)->link.id != 0 && qs_go_document_needs_keeping (document))
    qs_go_session_keep_async (self, NULL, NULL);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  QsGoSession *self = g_task_get_source_object (task);
  GError *error = NULL;

  if (!qs_go_document_save_finish (QS_GO_DOCUMENT (source), result, &error)) {
    g_task_return_error (task, error);
    return;
  }
  qs_go_draft_flush (self->draft, NULL);
  update_library_copy (self);
  g_task_return_boolean (task, TRUE);
}

void
qs_go_session_save_async (QsGoSession *self, GFile *file, QsGoSaveFlags flags,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_SESSION (self));
  g_return_if_fail (G_IS_FILE (file));

  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_source_tag (task, qs_go_session_save_async);
  qs_go_reviewer_stop (self->reviewer);
  qs_go_document_save_async (qs_go_session_get_document (self), file, flags, saved_cb, task);
}

gboolean
qs_go_session_save_finish (QsGoSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_session_save_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
