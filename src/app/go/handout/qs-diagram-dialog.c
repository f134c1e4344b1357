#include "qs-diagram-dialog.h"

#include "config.h"
#include "qs-cancellable.h"
#include "qs-excerpt-list.h"
#include "qs-go-value.h"
#include "qs-sheet-job.h"
#include "qs-sheet-preview.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* In a window at least this wide, the preview stands beside the choices. */
#define WIDE_WIDTH 880
#define WIDE_HEIGHT 700
#define CHOICES_WIDTH 390

#define MAX_TITLE_LENGTH 420

/* In the order of the content row. */
typedef enum {
  CONTENT_POSITION,
  CONTENT_RECORD,
  CONTENT_HANDOUT,
  CONTENT_PROBLEMS,
} Content;

/* In the order of the format row. */
static const QsExportFormat formats[] = { QS_EXPORT_PNG, QS_EXPORT_SVG, QS_EXPORT_PDF };

/* In the order of the crop row. */
static const QsGoCrop crops[] = {
  QS_GO_CROP_NONE,      QS_GO_CROP_STONES,      QS_GO_CROP_MOVES,        QS_GO_CROP_TOP_LEFT,
  QS_GO_CROP_TOP_RIGHT, QS_GO_CROP_BOTTOM_LEFT, QS_GO_CROP_BOTTOM_RIGHT,
};

struct _QsDiagramDialog {
  AdwWindow parent_instance;

  QsGoGame *game;
  GCancellable *making;        /* While the sheet for the latest choices is being made. */
  gboolean is_confirmed;       /* The user confirmed before the sheet was made. */
  gboolean is_presetting;      /* The choices are being set by the program. */
  gboolean lists_problem_file; /* The excerpts are a file's problems, not parts of a game. */
  char *suggested_title;

  GtkWidget *confirm_button;
  GtkLabel *confirm_label;
  GtkOrientable *panes;
  QsSheetPreview *preview;
  GtkWidget *scroller;
  AdwComboRow *content_row;
  AdwComboRow *format_row;
  GtkWidget *range_rows;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkSpinButton *per_figure;
  GtkSwitch *range_from_one;
  GtkEditable *title_row;
  AdwComboRow *crop_row;
  AdwComboRow *columns_row;
  GtkSwitch *comments;
  GtkWidget *from_one_row;
  GtkSwitch *from_one;
  GtkWidget *wood_row;
  GtkSwitch *wood;
  GtkSwitch *coordinates;
  QsExcerptList *excerpt_list;
};

G_DEFINE_FINAL_TYPE (QsDiagramDialog, qs_diagram_dialog, ADW_TYPE_WINDOW)

enum {
  CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
select_format (QsDiagramDialog *self, QsExportFormat format)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i] == format)
      adw_combo_row_set_selected (self->format_row, i);
}

static void
select_crop (QsDiagramDialog *self, QsGoCrop crop)
{
  for (guint i = 0; i < G_N_ELEMENTS (crops); i++)
    if (crops[i] == crop)
      adw_combo_row_set_selected (self->crop_row, i);
}

static Content
get_content (QsDiagramDialog *self)
{
  return adw_combo_row_get_selected (self->content_row);
}

static gboolean
uses_excerpts (QsDiagramDialog *self)
{
  return get_content (self) == CONTENT_HANDOUT || get_content (self) == CONTENT_PROBLEMS;
}

/* Making the sheet */

static QsGoFigureOptions
get_options (QsDiagramDialog *self)
{
  GtkSwitch *from_one = uses_excerpts (self) ? self->from_one : self->range_from_one;

  return (QsGoFigureOptions){
    .crop = crops[adw_combo_row_get_selected (self->crop_row)],
    .comments = gtk_switch_get_active (self->comments),
    .from_one = gtk_switch_get_active (from_one),
  };
}

static GPtrArray *
make_figures (QsDiagramDialog *self, GError **error)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint one_end = gtk_spin_button_get_value_as_int (self->first);
  guint other_end = gtk_spin_button_get_value_as_int (self->last);
  guint first = MIN (one_end, other_end);
  guint last = MAX (one_end, other_end);

  if (get_content (self) == CONTENT_POSITION)
    return qs_go_figures_for_node (cursor, get_options (self));

  qs_go_figures_count_range (cursor, &first, &last);
  return qs_go_figures_for_moves (cursor, first, last,
                                  gtk_spin_button_get_value_as_int (self->per_figure),
                                  get_options (self), error);
}

/* Takes over @figures. */
static QsGoSheet *
new_sheet (QsDiagramDialog *self, GPtrArray *figures)
{
  QsGoSheet *sheet = qs_go_sheet_new (figures, qs_go_game_get_root (self->game));

  sheet->wooden =
      qs_diagram_dialog_get_format (self) == QS_EXPORT_PNG && gtk_switch_get_active (self->wood);
  sheet->coordinates = gtk_switch_get_active (self->coordinates);
  if (uses_excerpts (self)) {
    g_free (sheet->title);
    sheet->title =
        qs_go_shorten_text (g_strdup (gtk_editable_get_text (self->title_row)), MAX_TITLE_LENGTH);
  }

  /* The details tell of one game and its result, which do not belong over problems. */
  if (get_content (self) == CONTENT_PROBLEMS)
    sheet->details[0] = '\0';
  return sheet;
}

static void
hand_over (QsDiagramDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[CHOSEN], 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
sheet_made_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoSheet *sheet = qs_sheet_job_run_finish (result);
  if (sheet == NULL)
    return;

  QsDiagramDialog *self = user_data;

  g_clear_object (&self->making);
  qs_sheet_preview_set_sheet (self->preview, sheet);
  if (self->is_confirmed)
    hand_over (self);
}

static void
stop_making (QsDiagramDialog *self)
{
  qs_cancellable_clear (&self->making);
  self->is_confirmed = FALSE;
}

static void
run_job (QsDiagramDialog *self, QsSheetJob job)
{
  if (get_content (self) != CONTENT_POSITION)
    job.columns = adw_combo_row_get_selected (self->columns_row);
  self->making = g_cancellable_new ();
  qs_sheet_job_run_async (job, G_OBJECT (self->game), self->making, sheet_made_cb, self);
}

static void
make_handout (QsDiagramDialog *self)
{
  g_autoptr (GPtrArray) chosen = qs_excerpt_list_dup_chosen (self->excerpt_list);

  if (chosen->len == 0) {
    qs_sheet_preview_show_reason (self->preview, _ ("Nothing is chosen"));
    return;
  }
  run_job (self, (QsSheetJob){
                     .sheet = new_sheet (self, qs_go_figures_new ()),
                     .collection = qs_collection_ref (qs_go_game_get_collection (self->game)),
                     .offered = g_ptr_array_ref (qs_excerpt_list_get_excerpts (self->excerpt_list)),
                     .chosen = g_steal_pointer (&chosen),
                     .options = get_options (self),
                     .as_problems = get_content (self) == CONTENT_PROBLEMS,
                 });
}

static void
make_diagram (QsDiagramDialog *self)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *figures = make_figures (self, &error);

  if (error == NULL)
    run_job (self, (QsSheetJob){ .sheet = new_sheet (self, figures) });
  else
    qs_sheet_preview_show_reason (self->preview, error->message);
}

/* The choices */

static void
choice_changed_cb (QsDiagramDialog *self)
{
  if (self->game == NULL || self->is_presetting)
    return;

  Content content = get_content (self);

  gtk_widget_set_visible (self->range_rows, content == CONTENT_RECORD);
  gtk_widget_set_visible (GTK_WIDGET (self->title_row), uses_excerpts (self));
  gtk_widget_set_visible (GTK_WIDGET (self->columns_row), content != CONTENT_POSITION);
  gtk_widget_set_visible (self->from_one_row, content == CONTENT_HANDOUT);
  gtk_widget_set_visible (self->wood_row, qs_diagram_dialog_get_format (self) == QS_EXPORT_PNG);
  gtk_widget_set_visible (GTK_WIDGET (self->excerpt_list), uses_excerpts (self));

  stop_making (self);
  if (uses_excerpts (self))
    make_handout (self);
  else
    make_diagram (self);
  gtk_widget_set_sensitive (self->confirm_button, self->making != NULL);
}

/* Those of the current game and of the games after it. */
static void
add_problems_of_file (QsDiagramDialog *self, GPtrArray *excerpts)
{
  const QsCollection *collection = qs_go_game_get_collection (self->game);
  guint first = 0;

  while (qs_collection_get (collection, first)->root != qs_go_game_get_root (self->game))
    first++;

  /* If the current game poses no problem, its own excerpts are used instead. */
  qs_go_excerpts_add_problems (excerpts, qs_collection_get (collection, first)->root);
  if (excerpts->len == 0)
    return;

  for (guint i = first + 1; i < MIN (collection->records->len, first + QS_GO_MAX_EXCERPTS); i++)
    if (qs_record_get_setup (qs_collection_get (collection, i), &(QsGoSetup){ 0 }, NULL))
      qs_go_excerpts_add_problems (excerpts, qs_collection_get (collection, i)->root);
}

/* A title that the user has typed stays. */
static void
suggest_title (QsDiagramDialog *self, const char *title)
{
  if (self->suggested_title == NULL ||
      g_str_equal (gtk_editable_get_text (self->title_row), self->suggested_title))
    gtk_editable_set_text (self->title_row, title);
  g_free (self->suggested_title);
  self->suggested_title = g_strdup (title);
}

/* A game's excerpts serve both as diagrams and as problems. */
static void
list_excerpts (QsDiagramDialog *self)
{
  QsGoNode *root = (QsGoNode *) qs_go_game_get_root (self->game);
  g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();
  gboolean listed_game =
      qs_excerpt_list_get_excerpts (self->excerpt_list) != NULL && !self->lists_problem_file;

  if (get_content (self) == CONTENT_PROBLEMS)
    add_problems_of_file (self, excerpts);
  self->lists_problem_file = excerpts->len > 0;

  if (self->lists_problem_file) {
    suggest_title (self, _ ("Problems"));
    select_crop (self, QS_GO_CROP_STONES);
  } else if (!listed_game) {
    g_autoptr (QsGoSheet) heading = qs_go_sheet_new (qs_go_figures_new (), root);

    qs_go_excerpts_add_game (excerpts, root, (QsGoNode *) qs_go_game_get_node (self->game));
    suggest_title (self, heading->title);
  }
  if (self->lists_problem_file || !listed_game)
    qs_excerpt_list_set_excerpts (self->excerpt_list, g_steal_pointer (&excerpts));

  /* A variation is what should have been played, and so makes the better answer. */
  if (get_content (self) == CONTENT_PROBLEMS)
    qs_excerpt_list_prefer_variations (self->excerpt_list);
}

static void
content_changed_cb (QsDiagramDialog *self)
{
  if (self->game != NULL && uses_excerpts (self)) {
    self->is_presetting = TRUE;
    if (qs_excerpt_list_get_excerpts (self->excerpt_list) == NULL) {
      select_format (self, QS_EXPORT_PDF);
      gtk_switch_set_active (self->comments, TRUE);
    }
    list_excerpts (self);
    self->is_presetting = FALSE;
  }
  choice_changed_cb (self);
}

static void
confirm_cb (QsDiagramDialog *self)
{
  /* A number may have been typed and not yet entered. */
  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);
  gtk_spin_button_update (self->per_figure);

  if (self->making != NULL)
    self->is_confirmed = TRUE;
  else if (gtk_widget_get_sensitive (self->confirm_button))
    hand_over (self);
}

/* GObject */

/* A window that has been closed may live on for a moment. */
static void
qs_diagram_dialog_unrealize (GtkWidget *widget)
{
  stop_making (QS_DIAGRAM_DIALOG (widget));

  GTK_WIDGET_CLASS (qs_diagram_dialog_parent_class)->unrealize (widget);
}

static void
qs_diagram_dialog_dispose (GObject *object)
{
  stop_making (QS_DIAGRAM_DIALOG (object));
  g_clear_object (&QS_DIAGRAM_DIALOG (object)->game);
  g_clear_pointer (&QS_DIAGRAM_DIALOG (object)->suggested_title, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_DIAGRAM_DIALOG);

  G_OBJECT_CLASS (qs_diagram_dialog_parent_class)->dispose (object);
}

static void
qs_diagram_dialog_class_init (QsDiagramDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_diagram_dialog_dispose;
  widget_class->unrealize = qs_diagram_dialog_unrealize;

  signals[CHOSEN] = g_signal_new ("chosen", QS_TYPE_DIAGRAM_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (QS_TYPE_EXCERPT_LIST);
  g_type_ensure (QS_TYPE_SHEET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/handout/diagram-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, confirm_label);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, content_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, range_rows);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, first);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, last);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, per_figure);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, range_from_one);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, crop_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, columns_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, comments);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, from_one_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, from_one);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, wood_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, wood);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, excerpt_list);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, content_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
}

static void
qs_diagram_dialog_init (QsDiagramDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_spin_make_lenient (self->first);
  qs_spin_make_lenient (self->last);
  qs_spin_make_lenient (self->per_figure);
  gtk_window_set_focus (GTK_WINDOW (self), self->confirm_button);
}

static guint
find_first_number (const QsGoCursor *cursor)
{
  for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++)
    if (qs_go_cursor_count_moves (cursor, depth) > 0)
      return qs_go_cursor_get_move_number (cursor, depth);
  return 1;
}

static void
arrange (QsDiagramDialog *self, int window_width)
{
  if (window_width < WIDE_WIDTH) {
    gtk_widget_set_vexpand (GTK_WIDGET (self->preview), FALSE);
    return;
  }
  gtk_orientable_set_orientation (self->panes, GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->preview), TRUE);
  gtk_widget_set_hexpand (self->scroller, FALSE);
  gtk_widget_set_size_request (self->scroller, CHOICES_WIDTH, -1);
  gtk_window_set_default_size (GTK_WINDOW (self), WIDE_WIDTH, WIDE_HEIGHT);
}

GtkWidget *
qs_diagram_dialog_new (QsGoGame *game, gboolean for_printing, int window_width)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsDiagramDialog *self = g_object_new (QS_TYPE_DIAGRAM_DIALOG, NULL);
  guint n_moves =
      qs_go_cursor_count_moves (qs_go_game_get_cursor (game), qs_go_game_get_last_depth (game));
  guint first = find_first_number (qs_go_game_get_cursor (game));

  gtk_spin_button_set_range (self->first, first, first + MAX (n_moves, 1) - 1);
  gtk_spin_button_set_range (self->last, first, first + MAX (n_moves, 1) - 1);
  gtk_spin_button_set_range (self->per_figure, 1, QS_GO_MAX_NUMBERED_MOVES);
  gtk_spin_button_set_value (self->last, first + MIN (n_moves, QS_GO_MAX_NUMBERED_MOVES) - 1);
  arrange (self, window_width);

  /* At the start of a game there is no position worth a picture. */
  if (n_moves > 0 && (for_printing || qs_go_game_get_board (game)->hash == 0))
    adw_combo_row_set_selected (self->content_row, CONTENT_RECORD);
  if (for_printing) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
    gtk_label_set_label (self->confirm_label, _ ("_Print…"));
    qs_widget_set_accessible_name (self->confirm_button, _ ("Print"));
    select_format (self, QS_EXPORT_PDF);
    gtk_widget_set_visible (GTK_WIDGET (self->format_row), FALSE);
  }

  self->game = g_object_ref (game);
  choice_changed_cb (self);
  return GTK_WIDGET (self);
}

QsGoSheet *
qs_diagram_dialog_take_sheet (QsDiagramDialog *self)
{
  g_return_val_if_fail (QS_IS_DIAGRAM_DIALOG (self), NULL);

  return qs_sheet_preview_take_sheet (self->preview);
}

QsExportFormat
qs_diagram_dialog_get_format (QsDiagramDialog *self)
{
  g_return_val_if_fail (QS_IS_DIAGRAM_DIALOG (self), QS_EXPORT_PNG);

  return formats[adw_combo_row_get_selected (self->format_row)];
}
