#include "qs-go-theme-grid.h"

#include "qs-go-problem-words.h"
#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define SPACING 6
#define FEWEST_COLUMNS 2
#define MOST_COLUMNS 4

typedef struct {
  GtkWidget *button;
  GtkLabel *count;
  GtkProgressBar *progress;
} Cell;

struct _QsGoThemeGrid {
  AdwBin parent_instance;

  Cell cells[QS_LIFE_N_THEMES];
};

G_DEFINE_FINAL_TYPE (QsGoThemeGrid, qs_go_theme_grid, ADW_TYPE_BIN)

static Cell
make_cell (QsLifeTheme theme)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  Cell cell = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, NULL),
    .count = g_object_new (GTK_TYPE_LABEL, "css-classes",
                           (const char *[]){ "details", "dim-label", NULL }, NULL),
    .progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
  };

  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "label", qs_go_words_for_theme (theme), "xalign",
                                0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 8, NULL));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (cell.count));
  gtk_box_append (GTK_BOX (content), words);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (cell.progress));
  gtk_widget_set_css_classes (cell.button, (const char *[]){ "card", "theme", NULL });
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell.button), "s",
                                    qs_life_theme_get_id (theme));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell.button), "win.practise-theme");
  qs_widget_set_accessible_name (cell.button, qs_go_words_for_theme (theme));
  return cell;
}

static void
qs_go_theme_grid_class_init (QsGoThemeGridClass *klass)
{
}

static void
qs_go_theme_grid_init (QsGoThemeGrid *self)
{
  GtkWidget *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                    "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", FEWEST_COLUMNS, "max-children-per-line", MOST_COLUMNS,
                    "column-spacing", SPACING, "row-spacing", SPACING, NULL);

  for (QsLifeTheme theme = 0; theme < QS_LIFE_N_THEMES; theme++) {
    self->cells[theme] = make_cell (theme);
    gtk_flow_box_append (GTK_FLOW_BOX (flow),
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", self->cells[theme].button,
                                       "focusable", FALSE, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  }
  gtk_widget_add_css_class (flow, "themes");
  qs_widget_set_accessible_name (flow, _ ("Themes"));
  adw_bin_set_child (ADW_BIN (self), flow);
}

void
qs_go_theme_grid_show (QsGoThemeGrid *self, QsGoPractice *practice)
{
  g_return_if_fail (QS_IS_GO_THEME_GRID (self));

  for (QsLifeTheme theme = 0; theme < QS_LIFE_N_THEMES; theme++) {
    guint n_solved = 0;
    guint count = qs_go_practice_count (practice, theme, &n_solved);
    g_autofree char *spoken = g_strdup_printf (_ ("Solved: %u of %u"), n_solved, count);

    qs_label_take_text (self->cells[theme].count, g_strdup_printf ("%u/%u", n_solved, count));
    gtk_progress_bar_set_fraction (self->cells[theme].progress, (double) n_solved / MAX (count, 1));
    qs_widget_set_accessible_description (self->cells[theme].button, spoken);
  }
}
