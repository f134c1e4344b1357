#include "qs-queens-puzzle-form.h"

#include "config.h"
#include "qs-spin.h"

/* The positions in the template's lists, which are also the values that the settings keep. */
typedef enum {
  KIND_REGIONS = 0,
  KIND_GIVENS = 1,
  KIND_EMPTY = 2,
} Kind;

static const QsQueensGrade grades[] = { QS_QUEENS_EASY, QS_QUEENS_MEDIUM, QS_QUEENS_HARD,
                                        QS_QUEENS_EXPERT };
static const QsQueensShape shapes[] = { QS_QUEENS_SHAPE_FREE, QS_QUEENS_SHAPE_SYMMETRIC,
                                        QS_QUEENS_SHAPE_FIGURE };

struct _QsQueensPuzzleForm {
  GtkBox parent_instance;

  AdwComboRow *kind;
  GtkStringList *kinds;
  GtkSpinButton *size;
  AdwComboRow *grade;
  AdwComboRow *shape;
};

G_DEFINE_FINAL_TYPE (QsQueensPuzzleForm, qs_queens_puzzle_form, GTK_TYPE_BOX)

static QsQueensPuzzleSpec
read_spec (QsQueensPuzzleForm *self)
{
  Kind kind = adw_combo_row_get_selected (self->kind);
  QsQueensGrade grade = grades[adw_combo_row_get_selected (self->grade)];

  return (QsQueensPuzzleSpec){
    .size = gtk_spin_button_get_value_as_int (self->size),
    .regions = kind == KIND_REGIONS,
    .shape = shapes[adw_combo_row_get_selected (self->shape)],
    .grade = kind == KIND_EMPTY ? QS_QUEENS_UNGRADED : grade,
    .seed = g_random_int (),
  };
}

static void
update_choices (QsQueensPuzzleForm *self)
{
  QsQueensPuzzleSpec spec = read_spec (self);
  gboolean is_empty = spec.grade == QS_QUEENS_UNGRADED;

  gtk_widget_set_sensitive (GTK_WIDGET (self->grade), !is_empty);
  gtk_widget_set_sensitive (GTK_WIDGET (self->shape), spec.regions);
  gtk_spin_button_set_range (self->size, qs_queens_get_min_generated_size (&spec),
                             is_empty ? QS_QUEENS_MAX_PUZZLE_SIZE
                                      : qs_queens_get_max_generated_size (&spec));
}

static void
bind_settings (QsQueensPuzzleForm *self, GSettings *settings, GSettingsBindFlags direction)
{
  GSettingsBindFlags flags =
      direction | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "puzzle-kind", self->kind, "selected", flags);
  g_settings_bind (settings, "puzzle-shape", self->shape, "selected", flags);
  g_settings_bind (settings, "puzzle-size", self->size, "value", flags);
  g_settings_bind (settings, "puzzle-difficulty", self->grade, "selected", flags);
}

static void
qs_queens_puzzle_form_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_PUZZLE_FORM);

  G_OBJECT_CLASS (qs_queens_puzzle_form_parent_class)->dispose (object);
}

static void
qs_queens_puzzle_form_class_init (QsQueensPuzzleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_puzzle_form_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/solve/queens-puzzle-form.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, kind);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, kinds);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, grade);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, shape);
}

static void
qs_queens_puzzle_form_init (QsQueensPuzzleForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_lenient (self->size);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (update_choices), self);
  g_signal_connect_swapped (self->shape, "notify::selected", G_CALLBACK (update_choices), self);
  update_choices (self);
}

void
qs_queens_puzzle_form_set_settings (QsQueensPuzzleForm *self, GSettings *settings)
{
  g_return_if_fail (QS_IS_QUEENS_PUZZLE_FORM (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  bind_settings (self, settings, G_SETTINGS_BIND_DEFAULT);
}

void
qs_queens_puzzle_form_set_up_for_paper (QsQueensPuzzleForm *self, GSettings *settings)
{
  g_return_if_fail (QS_IS_QUEENS_PUZZLE_FORM (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  bind_settings (self, settings, G_SETTINGS_BIND_GET);
  if (adw_combo_row_get_selected (self->kind) == KIND_EMPTY)
    adw_combo_row_set_selected (self->kind, KIND_REGIONS);
  gtk_string_list_remove (self->kinds, KIND_EMPTY);
}

QsQueensPuzzleSpec
qs_queens_puzzle_form_get_spec (QsQueensPuzzleForm *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PUZZLE_FORM (self), (QsQueensPuzzleSpec){ 0 });

  /* A size that is still being typed counts too. */
  gtk_spin_button_update (self->size);
  return read_spec (self);
}
