/* What the reviews of the user's own games add up to. Tell the library the user's names first. */
#pragma once

#include "qs-go-review.h"
#include "qs-library.h"
#include "qs-mistake-kind.h"

/* Nothing is said of fewer games, be it of the whole or of one period. */
#define QS_REPORT_MIN_GAMES 5
#define QS_REPORT_MAX_PERIODS 8

/* A kind of mistake is called a habit only if so many games have it. */
#define QS_REPORT_GAMES_FOR_A_HABIT 3

/* A mistake of the user's. */
typedef struct {
  gint64 game;
  guint depth;
  guint move_number;
  float loss;
  QsGoStage stage;
  QsMistakeKind kind;
  int period;
} QsReportedMistake;

typedef struct {
  guint n_games;
  guint n_wins;
  guint n_losses;
  guint n_reviewed;
  guint n_moves; /* This and the next are of the reviewed games. */
  double points_lost;
  guint first_game; /* In the report's list. */
  int first_day;    /* As in QsLibraryGame. */
  int last_day;
} QsReportTotal;

/* It owns its arrays. */
typedef struct {
  QsReportTotal all;
  QsReportTotal periods[QS_REPORT_MAX_PERIODS]; /* Of the games that have a date, in their order. */
  int n_periods;
  QsReportTotal stages[QS_GO_N_STAGES];    /* Only their moves and points. */
  QsReportTotal kinds[QS_N_MISTAKE_KINDS]; /* The same, and the games that have one. */
  GArray *games;                           /* Their IDs, the oldest first. */
  GArray *mistakes;                        /* QsReportedMistake, the worst first. */
} QsLibraryReport;

/* Returns: (transfer full), or NULL on an error */
QsLibraryReport *qs_library_report_new (QsLibrary *library, GError **error);
void qs_library_report_free (QsLibraryReport *self);

/* The points lost on an average move, or NAN if too few games have been reviewed. */
double qs_report_total_get_mean_loss (const QsReportTotal *self);

/* The habit that has cost the most points, or QS_MISTAKE_OTHER if there is none to claim. */
QsMistakeKind qs_library_report_find_worst_habit (const QsLibraryReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLibraryReport, qs_library_report_free)
