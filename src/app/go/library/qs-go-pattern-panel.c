#include "qs-go-pattern-panel.h"

#include "config.h"
#include "qs-go-column-chart.h"
#include "qs-go-place-view.h"
#include "qs-go-table.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>

#define MAX_ROWS 20

struct _QsGoPatternPanel {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *spinner;
  GtkWidget *add_button;
  QsGoTable *continuations;
  QsGoColumnChart *chart;
  GtkEditable *player;
  GtkEditable *first_year;
  GtkEditable *last_year;
  QsGoPlaceView *hits;
};

G_DEFINE_FINAL_TYPE (QsGoPatternPanel, qs_go_pattern_panel, GTK_TYPE_BOX)

enum {
  PROP_WIDE = 1
};

static QsGoPatternFinder *
get_finder (QsGoPatternPanel *self)
{
  return qs_go_session_get_pattern_finder (self->session);
}

static const QsGoFindings *
get_findings (QsGoPatternPanel *self)
{
  return qs_go_pattern_finder_get_findings (get_finder (self));
}

/* A year that is still being typed is none. */
static int
read_year (GtkEditable *entry)
{
  guint64 year = 0;

  g_ascii_string_to_unsigned (gtk_editable_get_text (entry), 10, 1000, 9999, &year, NULL);
  return (int) year;
}

static char *
format_share (guint part, guint whole)
{
  if (whole == 0)
    return g_strdup ("–");

  double percent = 100.0 * part / whole;
  if (part > 0 && percent < 0.1)
    return g_strdup_printf ("<%.1f%%", 0.1);
  return g_strdup_printf ("%.*f%%", percent < 9.95 && part > 0 ? 1 : 0, percent);
}

static char *
format_wins (const QsPatternScore *score, QsGoColor color)
{
  return format_share (score->n_wins[color],
                       score->n_wins[QS_GO_BLACK] + score->n_wins[QS_GO_WHITE]);
}

/* The summary */

static char *
describe_score (const QsPatternScore *score, gboolean is_filtered)
{
  g_autofree char *black = format_wins (score, QS_GO_BLACK);
  g_autofree char *white = format_wins (score, QS_GO_WHITE);

  if (score->n_games == 0 && is_filtered)
    return g_strdup (_ ("Try it without the player or the years."));
  if (score->n_games == 0)
    return g_strdup (_ ("Go back a move, or drag over a smaller area."));
  return g_strdup_printf (_ ("Black won %s, and White %s"), black, white);
}

static void
set_summary (QsGoPatternPanel *self, const char *title, const char *details)
{
  gboolean is_closing = qs_go_pattern_finder_get_scope (get_finder (self)) == QS_GO_PATTERN_OFF;

  qs_label_set_and_announce (self->title, is_closing ? "" : title);
  gtk_label_set_text (self->details, details);
}

static void
show_summary (QsGoPatternPanel *self)
{
  const QsGoFindings *findings = get_findings (self);
  gboolean has_no_games = findings != NULL && findings->failure == NULL &&
                          findings->n_searched == 0 &&
                          gtk_editable_get_text (self->player)[0] == '\0';

  gtk_widget_set_visible (self->add_button, has_no_games);
  if (qs_go_pattern_finder_get_area (get_finder (self)) == NULL) {
    set_summary (self, _ ("Choose an Area"), _ ("Drag over the board, or click two corners."));
  } else if (findings == NULL) {
    set_summary (self, _ ("Searching…"), "");
  } else if (findings->failure != NULL) {
    set_summary (self, _ ("The Library Cannot Be Read"), findings->failure);
  } else if (has_no_games) {
    set_summary (self, _ ("No Games Found"), _ ("The library has none on a board of this size."));
  } else {
    g_autofree char *count = g_strdup_printf (
        ngettext ("Found in %u of %u game", "Found in %u of %u games", findings->n_searched),
        findings->score.n_games, findings->n_searched);
    gboolean is_filtered = gtk_editable_get_text (self->player)[0] != '\0' ||
                           read_year (self->first_year) != 0 || read_year (self->last_year) != 0;
    g_autofree char *score = describe_score (&findings->score, is_filtered);

    set_summary (self, count,
                 qs_go_pattern_finder_is_marking_wildcards (get_finder (self))
                     ? _ ("Click the points that do not matter.")
                     : score);
  }
}

/* Continuations */

static void
show_continuation (QsGoPatternPanel *self, int index, const QsContinuation *continuation)
{
  gboolean is_black = continuation->move.color == QS_GO_BLACK;
  int height = qs_go_game_get_setup (qs_go_session_get_game (self->session))->height;
  g_autofree char *point = qs_go_words_for_move (continuation->move.point, height);
  g_autofree char *move = g_strjoin (" ", is_black ? _ ("Black") : _ ("White"), point, NULL);
  g_autofree char *count = g_strdup_printf ("%u", continuation->score.n_games);
  g_autofree char *share =
      format_share (continuation->score.n_games, get_findings (self)->score.n_games);
  g_autofree char *wins = format_wins (&continuation->score, continuation->move.color);
  g_autofree char *spoken = g_strdup_printf (_ ("%s, games: %s, won: %s"), move, count, wins);
  QsGoTableRow row = {
    .css_class = is_black ? "by-black" : "by-white",
    .texts = { move, count, share, wins },
    .spoken = spoken,
  };

  qs_go_table_set_row (self->continuations, index, &row);
}

static void
continuation_activated_cb (QsGoPatternPanel *self, int index)
{
  QsGoMove move = g_array_index (get_findings (self)->continuations, QsContinuation, index).move;
  g_autoptr (GError) error = NULL;

  if (!qs_go_pattern_finder_follow (get_finder (self), move, &error))
    qs_label_set_and_announce (self->details, error->message);
}

/* Popularity */

static gboolean
is_filtered_to (QsGoPatternPanel *self, const QsPatternPeriod *period)
{
  return read_year (self->first_year) == period->first_year &&
         read_year (self->last_year) == period->last_year;
}

static void
show_periods (QsGoPatternPanel *self, const GArray *periods)
{
  double greatest = 0;

  for (guint i = 0; i < periods->len; i++) {
    const QsPatternPeriod *period = &g_array_index (periods, QsPatternPeriod, i);

    greatest = MAX (greatest, (double) period->n_found / period->n_searched);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->chart), periods->len > 1 && greatest > 0);

  for (guint i = 0; i < periods->len && greatest > 0; i++) {
    const QsPatternPeriod *period = &g_array_index (periods, QsPatternPeriod, i);
    g_autofree char *name = i == 0 ? g_strdup_printf ("≤%d", period->last_year)
                                   : g_strdup_printf ("%d–", period->first_year);
    g_autofree char *share = format_share (period->n_found, period->n_searched);
    g_autofree char *spoken = g_strdup_printf (_ ("From %d to %d: in %s of the games"),
                                               period->first_year, period->last_year, share);
    QsGoColumn column = {
      .name = name,
      .figure = share,
      .spoken = spoken,
      .height = (double) period->n_found / period->n_searched / greatest,
      .is_current = is_filtered_to (self, period),
    };

    qs_go_column_chart_set (self->chart, (int) i, &column);
  }
  qs_go_column_chart_truncate (self->chart, greatest > 0 ? (int) periods->len : 0);
}

static void
set_year (GtkEditable *entry, int year)
{
  g_autofree char *text = year != 0 ? g_strdup_printf ("%d", year) : g_strdup ("");

  gtk_editable_set_text (entry, text);
}

/* A second click takes the filter away. */
static void
period_activated_cb (QsGoPatternPanel *self, int index)
{
  QsPatternPeriod period = g_array_index (get_findings (self)->periods, QsPatternPeriod, index);

  if (is_filtered_to (self, &period))
    period = (QsPatternPeriod){ 0 };
  set_year (self->first_year, period.first_year);
  set_year (self->last_year, period.last_year);
}

/* Following the finder */

static void
show_findings (QsGoPatternPanel *self)
{
  const QsGoFindings *findings = get_findings (self);
  g_autoptr (GArray) no_periods = g_array_new (FALSE, FALSE, sizeof (QsPatternPeriod));
  int n_rows = findings != NULL ? MIN (findings->continuations->len, MAX_ROWS) : 0;

  show_summary (self);
  for (int i = 0; i < n_rows; i++)
    show_continuation (self, i, &g_array_index (findings->continuations, QsContinuation, i));
  qs_go_table_truncate (self->continuations, n_rows);
  show_periods (self, findings != NULL ? findings->periods : no_periods);
  qs_go_place_view_scroll_to_top (self->hits);
}

static void
filter_changed_cb (QsGoPatternPanel *self)
{
  g_object_set (get_finder (self), "player", gtk_editable_get_text (self->player), "first-year",
                read_year (self->first_year), "last-year", read_year (self->last_year), NULL);
}

/* GObject */

static void
qs_go_pattern_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_WIDE) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    return;
  }

  gboolean wide = g_value_get_boolean (value);
  g_object_set (object, "orientation", wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                "homogeneous", wide, "spacing", wide ? 12 : 6, NULL);
}

static void
qs_go_pattern_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_PATTERN_PANEL);
  g_clear_object (&QS_GO_PATTERN_PANEL (object)->session);

  G_OBJECT_CLASS (qs_go_pattern_panel_parent_class)->dispose (object);
}

static void
qs_go_pattern_panel_class_init (QsGoPatternPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = qs_go_pattern_panel_set_property;
  object_class->dispose = qs_go_pattern_panel_dispose;

  g_object_class_install_property (
      object_class, PROP_WIDE,
      g_param_spec_boolean ("wide", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (QS_TYPE_GO_COLUMN_CHART);
  g_type_ensure (QS_TYPE_GO_PLACE_VIEW);
  g_type_ensure (QS_TYPE_GO_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/library/go-pattern-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, title);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, add_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, continuations);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, player);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, first_year);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, last_year);
  gtk_widget_class_bind_template_child (widget_class, QsGoPatternPanel, hits);
  gtk_widget_class_bind_template_callback (widget_class, continuation_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, period_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
}

static void
qs_go_pattern_panel_init (QsGoPatternPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_go_table_set_headings (
      self->continuations,
      (const char *[]){ _ ("Next Move"), _ ("Games"), C_ ("of games", "Share"), _ ("Won") });
}

GtkWidget *
qs_go_pattern_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoPatternPanel *self = g_object_new (QS_TYPE_GO_PATTERN_PANEL, NULL);
  QsGoPatternFinder *finder = qs_go_session_get_pattern_finder (session);

  self->session = g_object_ref (session);
  qs_go_place_view_set_places (self->hits, qs_go_session_get_library (session),
                               qs_go_pattern_finder_get_hits (finder), FALSE);
  g_object_bind_property (finder, "searching", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (finder, "notify::findings", G_CALLBACK (show_findings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (finder, "notify::marking-wildcards", G_CALLBACK (show_summary), self,
                           G_CONNECT_SWAPPED);
  show_findings (self);
  return GTK_WIDGET (self);
}
