#include "qs-queens-class-view.h"

#include "qs-label.h"
#include "qs-queens-thumbnail.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_COLUMNS 4
#define THUMBNAIL_SIDE 64

static const char *const symmetry_names[QS_QUEENS_N_SYMMETRIES] = {
  [QS_QUEENS_IDENTITY] = N_ ("As it is"),
  [QS_QUEENS_QUARTER_TURN] = N_ ("Quarter turn"),
  [QS_QUEENS_HALF_TURN] = N_ ("Half turn"),
  [QS_QUEENS_THREE_QUARTER_TURN] = N_ ("Quarter turn back"),
  [QS_QUEENS_FLIP] = N_ ("Flip left–right"),
  [QS_QUEENS_FLIP_AND_QUARTER_TURN] = N_ ("Diagonal flip /"),
  [QS_QUEENS_FLIP_AND_HALF_TURN] = N_ ("Flip top–bottom"),
  [QS_QUEENS_FLIP_AND_THREE_QUARTER_TURN] = N_ ("Diagonal flip \\"),
};

typedef struct {
  GtkWidget *button;
  GtkWidget *thumbnail;
  GtkLabel *number;
} Tile;

struct _QsQueensClassView {
  GtkBox parent_instance;

  QsQueensModel *model;
  GtkWidget *grid;
  Tile tiles[QS_QUEENS_N_SYMMETRIES];
  GtkLabel *description;
  GtkLabel *sum;
};

G_DEFINE_FINAL_TYPE (QsQueensClassView, qs_queens_class_view, GTK_TYPE_BOX)

/* The first symmetry that takes @from to @to. */
static QsQueensSymmetry
find_symmetry (const QsQueensSolution *from, const QsQueensSolution *to)
{
  for (QsQueensSymmetry symmetry = QS_QUEENS_IDENTITY;; symmetry++) {
    QsQueensSolution image = qs_queens_transform (from, symmetry);

    if (qs_queens_solution_compare (&image, to) == 0)
      return symmetry;
  }
}

static char *
describe_index (guint index, gboolean repeated)
{
  if (index == QS_QUEENS_UNNUMBERED)
    return g_strdup ("…");
  if (repeated)
    return g_strdup_printf (_ ("%'u again"), index + 1);
  return g_strdup_printf ("%'u", index + 1);
}

/* The images are those of the first of the class, so they hold still as the user goes among them.
 */
static void
update_tile (QsQueensClassView *self, const QsQueensSolution *current, QsQueensSymmetry symmetry)
{
  const Tile *tile = &self->tiles[symmetry];
  QsQueensSolution first = qs_queens_first_of_class (current);
  QsQueensSolution image = qs_queens_transform (&first, symmetry);
  QsQueensSymmetry from_current = find_symmetry (current, &image);
  gboolean repeated = find_symmetry (&first, &image) != symmetry;
  guint index = qs_queens_model_look_up (self->model, &image);

  qs_queens_thumbnail_set_solution (QS_QUEENS_THUMBNAIL (tile->thumbnail), &image);
  qs_label_take_text (tile->number, describe_index (index, repeated));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile->button), "u", from_current);
  qs_widget_toggle_css_class (tile->button, "repeated", repeated);
  qs_widget_toggle_css_class (tile->button, "current",
                              !repeated && from_current == QS_QUEENS_IDENTITY);
  qs_widget_set_accessible_description (tile->button, gtk_label_get_text (tile->number));
}

static const char *
describe_class (const QsQueensSolution *solution)
{
  switch (solution != NULL ? qs_queens_count_class (solution) : 0) {
  case 8:
    return _ ("Every turn and flip gives another solution, so this class has eight.");
  case 4:
    return _ ("A half turn gives the same solution again, so this class has only four.");
  case 2:
    return _ ("Even a quarter turn gives the same solution again, so this class has only two.");
  case 1:
    return _ ("One queen looks the same from every side.");
  default:
    return _ ("There is no solution to turn.");
  }
}

static char *
describe_sum (const QsQueensStatistics *statistics)
{
  GString *text = g_string_new (NULL);
  guint total = 0;

  for (int size = QS_QUEENS_N_SYMMETRIES; size > 0; size--) {
    guint count = statistics->classes_of_size[size];

    if (count == 0)
      continue;
    g_string_append (text, total > 0 ? " + " : "");
    g_string_append_printf (text, ngettext ("%'u class of %d", "%'u classes of %d", count), count,
                            size);
    total += count * size;
  }
  g_string_append_printf (text, " = %'u", total);
  return g_string_free (text, FALSE);
}

/* Numbering the images takes eight searches, so it waits until they can be seen. */
static void
update_images (QsQueensClassView *self)
{
  const QsQueensSolution *current = qs_queens_model_get_solution (self->model);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_label_set_text (self->description, describe_class (current));
  gtk_widget_set_visible (self->grid, current != NULL);
  if (current != NULL)
    for (int symmetry = 0; symmetry < QS_QUEENS_N_SYMMETRIES; symmetry++)
      update_tile (self, current, symmetry);
}

static void
update_sum (QsQueensClassView *self)
{
  gboolean has_sum = qs_queens_model_get_n_classes (self->model) > 0 &&
                     qs_queens_model_is_complete (self->model) &&
                     qs_queens_set_is_empty (qs_queens_model_get_pins (self->model));

  gtk_widget_set_visible (GTK_WIDGET (self->sum), has_sum);
  if (has_sum)
    qs_label_take_text (self->sum, describe_sum (qs_queens_model_get_statistics (self->model)));
}

static GtkLabel *
add_label (GtkBox *box, const char *text, const char *style, double xalign)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
      4, "xalign", xalign, "justify", xalign > 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static Tile
make_tile (QsQueensSymmetry symmetry)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  Tile tile;

  tile.thumbnail = qs_queens_thumbnail_new (THUMBNAIL_SIDE);
  gtk_box_append (box, tile.thumbnail);
  tile.number = add_label (box, "…", "name", 0.5);
  add_label (box, _ (symmetry_names[symmetry]), "dim-label", 0.5);

  tile.button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (tile.button, "flat");
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (tile.button),
                                           "queens.transform(uint32 0)");
  qs_widget_set_accessible_name (tile.button, _ (symmetry_names[symmetry]));
  return tile;
}

static void
qs_queens_class_view_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_CLASS_VIEW (object)->model);

  G_OBJECT_CLASS (qs_queens_class_view_parent_class)->dispose (object);
}

static void
qs_queens_class_view_class_init (QsQueensClassViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_class_view_dispose;
}

static void
qs_queens_class_view_init (QsQueensClassView *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6, NULL);
  gtk_widget_add_css_class (self->grid, "images");
  for (int symmetry = 0; symmetry < QS_QUEENS_N_SYMMETRIES; symmetry++) {
    self->tiles[symmetry] = make_tile (symmetry);
    gtk_grid_attach (GTK_GRID (self->grid), self->tiles[symmetry].button, symmetry % N_COLUMNS,
                     symmetry / N_COLUMNS, 1, 1);
  }
  gtk_box_append (GTK_BOX (self), self->grid);
  self->description = add_label (GTK_BOX (self), "", "body", 0);
  self->sum = add_label (GTK_BOX (self), "", "name", 0);
  g_signal_connect_after (self, "map", G_CALLBACK (update_images), NULL);
}

void
qs_queens_class_view_set_model (QsQueensClassView *self, QsQueensModel *model)
{
  g_return_if_fail (QS_IS_QUEENS_CLASS_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_MODEL (model));
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (update_images), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::progress", G_CALLBACK (update_images), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::size", G_CALLBACK (update_sum), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::pins", G_CALLBACK (update_sum), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::complete", G_CALLBACK (update_sum), self,
                           G_CONNECT_SWAPPED);
  update_sum (self);
}
