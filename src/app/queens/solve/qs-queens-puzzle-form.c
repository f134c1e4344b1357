#include "qs-queens-puzzle-form.h"

#include "config.h"
#include "qs-spin.h"

/* The positions in the template's lists, which are also the values that the settings keep. */
typedef enum {
  KIND_REGIONS = 0,
  KIND_GIVENS = 1,
  KIND_EMPTY = 2,
} Kind;

static const QsQueensGrade grades[] = { QS_QUEENS_EASY, QS_QUEENS_MEDIUM, QS_QUEENS_HARD };

struct _QsQueensPuzzleForm {
  GtkBox parent_instance;

  AdwComboRow *kind;
  GtkSpinButton *size;
  AdwComboRow *grade;
};

G_DEFINE_FINAL_TYPE (QsQueensPuzzleForm, qs_queens_puzzle_form, GTK_TYPE_BOX)

static void
kind_changed_cb (QsQueensPuzzleForm *self)
{
  Kind kind = adw_combo_row_get_selected (self->kind);

  gtk_widget_set_sensitive (GTK_WIDGET (self->grade), kind != KIND_EMPTY);
  if (kind == KIND_REGIONS)
    gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_REGIONS, QS_QUEENS_MAX_REGIONS);
  else if (kind == KIND_GIVENS)
    gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_PUZZLE_SIZE, QS_QUEENS_MAX_GENERATED_SIZE);
  else
    gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_PUZZLE_SIZE, QS_QUEENS_MAX_PUZZLE_SIZE);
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
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleForm, grade);
}

static void
qs_queens_puzzle_form_init (QsQueensPuzzleForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_lenient (self->size);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (kind_changed_cb), self);
  kind_changed_cb (self);
}

void
qs_queens_puzzle_form_set_settings (QsQueensPuzzleForm *self, GSettings *settings)
{
  g_return_if_fail (QS_IS_QUEENS_PUZZLE_FORM (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  GSettingsBindFlags flags = G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "puzzle-kind", self->kind, "selected", flags);
  g_settings_bind (settings, "puzzle-size", self->size, "value", flags);
  g_settings_bind (settings, "puzzle-difficulty", self->grade, "selected", flags);
}

QsQueensPuzzleSpec
qs_queens_puzzle_form_get_spec (QsQueensPuzzleForm *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PUZZLE_FORM (self), (QsQueensPuzzleSpec){ 0 });

  Kind kind = adw_combo_row_get_selected (self->kind);
  QsQueensGrade grade = grades[adw_combo_row_get_selected (self->grade)];

  /* A size that is still being typed counts too. */
  gtk_spin_button_update (self->size);
  return (QsQueensPuzzleSpec){
    .size = gtk_spin_button_get_value_as_int (self->size),
    .regions = kind == KIND_REGIONS,
    .grade = kind == KIND_EMPTY ? QS_QUEENS_UNGRADED : grade,
    .seed = g_random_int (),
  };
}
