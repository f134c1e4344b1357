#include "qs-queens-overview.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-bar-layout.h"
#include "qs-label.h"
#include "qs-notice-dock.h"
#include "qs-notifier.h"
#include "qs-queens-browse-words.h"
#include "qs-queens-tile-grid.h"
#include "qs-stepper.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef enum {
  VIEW_ALL,
  VIEW_CLASSES,
  VIEW_DISTINCT,
} QsQueensOverviewView;

static GType qs_queens_overview_view_get_type (void);

G_DEFINE_ENUM_TYPE (QsQueensOverviewView, qs_queens_overview_view,
                    G_DEFINE_ENUM_VALUE (VIEW_ALL, "all"),
                    G_DEFINE_ENUM_VALUE (VIEW_CLASSES, "classes"),
                    G_DEFINE_ENUM_VALUE (VIEW_DISTINCT, "distinct"))

struct _QsQueensOverview {
  AdwBin parent_instance;

  QsQueensModel *model;
  QsQueensOverviewView view;
  guint page;

  GtkLabel *title;
  GtkWidget *back_button;
  GtkScrolledWindow *scroller;
  QsQueensTileGrid *grid;
  QsStepper *stepper;
};

G_DEFINE_FINAL_TYPE (QsQueensOverview, qs_queens_overview, ADW_TYPE_BIN)

enum {
  PROP_VIEW = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  SOLUTION_CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* An entry of a page is a solution, or in the view of classes a class. */

static QsQueensList
get_list_of_entries (QsQueensOverview *self)
{
  return self->view == VIEW_ALL ? QS_QUEENS_LIST_ALL : QS_QUEENS_LIST_DISTINCT;
}

static guint
count_entries_per_page (QsQueensOverview *self)
{
  return self->view == VIEW_CLASSES ? QS_QUEENS_PAGE_GROUPS : QS_QUEENS_PAGE_TILES;
}

/* NULL while there is nothing to keep up to date. */
static const QsQueensIndex *
get_index (QsQueensOverview *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;
  return qs_queens_model_get_whole_index (self->model);
}

static int
compare_solutions (const void *a, const void *b)
{
  return qs_queens_solution_compare (a, b);
}

/* Puts the class of @first into @tiles in the order of its numbers, and returns its size. */
static int
fill_class (QsQueensOverview *self, const QsQueensSolution *first, QsQueensTile *tiles)
{
  QsQueensSolution images[QS_QUEENS_N_SYMMETRIES];
  int count = 0;

  for (int symmetry = 0; symmetry < QS_QUEENS_N_SYMMETRIES; symmetry++)
    images[symmetry] = qs_queens_transform (first, symmetry);
  qsort (images, G_N_ELEMENTS (images), sizeof *images, compare_solutions);

  for (int i = 0; i < QS_QUEENS_N_SYMMETRIES; i++) {
    if (i > 0 && qs_queens_solution_compare (&images[i - 1], &images[i]) == 0)
      continue;

    guint index = qs_queens_model_look_up (self->model, &images[i]);

    tiles[count++] = (QsQueensTile){ .solution = images[i],
                                     .number = index != QS_QUEENS_UNNUMBERED ? index + 1 : 0 };
  }
  return count;
}

/* Among the distinct solutions, the first of its class stands for the current one. */
static void
mark_current (QsQueensOverview *self)
{
  const QsQueensSolution *current = qs_queens_model_get_solution (self->model);

  if (current != NULL && self->view == VIEW_DISTINCT) {
    QsQueensSolution first = qs_queens_first_of_class (current);

    qs_queens_tile_grid_mark (self->grid, &first);
  } else {
    qs_queens_tile_grid_mark (self->grid, current);
  }
}

static void
update_tiles (QsQueensOverview *self, const QsQueensIndex *index)
{
  QsQueensTile tiles[QS_QUEENS_PAGE_TILES] = { 0 };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  QsQueensList list = get_list_of_entries (self);
  guint start = self->page * count_entries_per_page (self);
  guint end = MIN (start + count_entries_per_page (self), qs_queens_index_get_length (index, list));

  for (guint entry = start; entry < end; entry++) {
    QsQueensSolution solution = qs_queens_index_get (index, list, entry);
    gsize place = entry - start;

    if (self->view != VIEW_CLASSES) {
      tiles[place] = (QsQueensTile){ .solution = solution, .number = entry + 1 };
      continue;
    }

    int count = fill_class (self, &solution, &tiles[place * QS_QUEENS_N_SYMMETRIES]);
    g_autofree char *heading = g_strdup_printf (
        ngettext ("Class %'u · %d solution", "Class %'u · %d solutions", count), entry + 1, count);

    g_strv_builder_add (builder, heading);
  }

  g_auto (GStrv) headings = g_strv_builder_end (builder);

  qs_queens_tile_grid_show (self->grid, tiles,
                            self->view == VIEW_CLASSES ? (const char *const *) headings : NULL);
  mark_current (self);
}

static char *
describe_total (QsQueensOverview *self, const QsQueensIndex *index)
{
  guint total = qs_queens_index_get_length (index, qs_queens_overview_get_list (self));

  return qs_queens_words_for_total (total, self->view == VIEW_DISTINCT,
                                    qs_queens_index_get_counts (index)->done);
}

static void
update_page (QsQueensOverview *self)
{
  const QsQueensIndex *index = get_index (self);

  if (index == NULL)
    return;

  guint n_entries = qs_queens_index_get_length (index, get_list_of_entries (self));
  guint last_page = (MAX (n_entries, 1) - 1) / count_entries_per_page (self);

  self->page = MIN (self->page, last_page);

  g_autofree char *caption = g_strdup_printf (_ ("Page %u of %u"), self->page + 1, last_page + 1);
  g_autofree char *longest = g_strdup_printf (_ ("Page %u of %u"), last_page + 1, last_page + 1);

  qs_label_take_text (self->title, describe_total (self, index));
  qs_stepper_show (self->stepper, self->page, last_page, caption, longest);
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), last_page > 0);
  update_tiles (self, index);
}

static void
turn_to_current (QsQueensOverview *self)
{
  const QsQueensIndex *index = get_index (self);
  const QsQueensSolution *current = qs_queens_model_get_solution (self->model);
  guint64 entry = 0;

  if (index != NULL && current != NULL) {
    QsQueensSolution wanted =
        self->view == VIEW_ALL ? *current : qs_queens_first_of_class (current);

    qs_queens_index_find (index, get_list_of_entries (self), &wanted, &entry);
  }
  self->page = entry / count_entries_per_page (self);
  update_page (self);
}

/* Controls */

static void
page_requested_cb (QsQueensOverview *self, guint page)
{
  g_autofree char *caption = NULL;

  self->page = page;
  update_page (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  g_object_get (self->stepper, "caption", &caption, NULL);
  qs_announce (GTK_WIDGET (self), caption);
}

/* Browse then gives the solution the number that its tile had. */
static void
tile_chosen_cb (QsQueensOverview *self, const QsQueensSolution *solution)
{
  qs_queens_model_clear_pins (self->model);
  qs_queens_model_set_solution (self->model, solution);
  qs_queens_model_set_distinct (self->model, self->view == VIEW_DISTINCT);
  g_signal_emit (self, signals[SOLUTION_CHOSEN], 0);
}

static void
set_view (QsQueensOverview *self, QsQueensOverviewView view)
{
  if (self->view == view)
    return;

  self->view = view;
  turn_to_current (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
}

/* Overrides */

static void
qs_queens_overview_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_queens_overview_parent_class)->map (widget);

  turn_to_current (QS_QUEENS_OVERVIEW (widget));
}

static gboolean
qs_queens_overview_grab_focus (GtkWidget *widget)
{
  QsQueensOverview *self = QS_QUEENS_OVERVIEW (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->grid)) ||
         gtk_widget_grab_focus (self->back_button);
}

static void
qs_queens_overview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VIEW)
    g_value_set_enum (value, QS_QUEENS_OVERVIEW (object)->view);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_overview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VIEW)
    set_view (QS_QUEENS_OVERVIEW (object), g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_overview_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_OVERVIEW);
  g_clear_object (&QS_QUEENS_OVERVIEW (object)->model);

  G_OBJECT_CLASS (qs_queens_overview_parent_class)->dispose (object);
}

static void
qs_queens_overview_class_init (QsQueensOverviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_queens_overview_get_property;
  object_class->set_property = qs_queens_overview_set_property;
  object_class->dispose = qs_queens_overview_dispose;
  widget_class->map = qs_queens_overview_map;
  widget_class->grab_focus = qs_queens_overview_grab_focus;
  widget_class->focus = qs_widget_focus_child;

  properties[PROP_VIEW] = g_param_spec_enum (
      "view", NULL, NULL, qs_queens_overview_view_get_type (), VIEW_ALL, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_install_property_action (widget_class, "overview.view", "view");

  signals[SOLUTION_CHOSEN] = g_signal_new ("solution-chosen", QS_TYPE_QUEENS_OVERVIEW,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (QS_TYPE_BAR_LAYOUT);
  g_type_ensure (QS_TYPE_NOTICE_DOCK);
  g_type_ensure (QS_TYPE_QUEENS_TILE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/browse/queens-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensOverview, title);
  gtk_widget_class_bind_template_child (widget_class, QsQueensOverview, back_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensOverview, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsQueensOverview, grid);
  gtk_widget_class_bind_template_child (widget_class, QsQueensOverview, stepper);
  gtk_widget_class_bind_template_callback (widget_class, page_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, tile_chosen_cb);
}

static void
qs_queens_overview_init (QsQueensOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

QsQueensOverview *
qs_queens_overview_new (QsQueensModel *model)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (model), NULL);

  QsQueensOverview *self = g_object_new (QS_TYPE_QUEENS_OVERVIEW, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (turn_to_current), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::progress", G_CALLBACK (update_page), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsQueensList
qs_queens_overview_get_list (QsQueensOverview *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_OVERVIEW (self), QS_QUEENS_LIST_ALL);

  return self->view == VIEW_DISTINCT ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL;
}
