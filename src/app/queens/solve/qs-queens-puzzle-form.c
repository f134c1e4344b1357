#include "qs-queens-puzzle-form.h"

#include "config.h"
#include "qs-spin.h"

typedef enum {
  KIND_REGIONS,
  KIND_GIVENS,
  KIND_EMPTY,
} Kind;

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
  else
    gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_PUZZLE_SIZE,
                               kind == KIND_GIVENS ? QS_QUEENS_MAX_GENERATED_SIZE
                                                   : QS_QUEENS_MAX_PUZZLE_SIZE);
}

static void
qs_queens_puzzle_form_class_init (QsQueensPuzzleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  qs_spin_make_forgiving (self->size);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (kind_changed_cb), self);
  kind_changed_cb (self);
}

void
qs_queens_puzzle_form_set_settings (QsQueensPuzzleForm *self, GSettings *settings)
{
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (settings, "puzzle-kind", self->kind, "selected", flags);
  g_settings_bind (settings, "puzzle-size", self->size, "value", flags);
  g_settings_bind (settings, "puzzle-difficulty", self->grade, "selected", flags);
}

QsQueensPuzzleSpec
qs_queens_puzzle_form_get_spec (QsQueensPuzzleForm *self)
{
  Kind kind = adw_combo_row_get_selected (self->kind);

  gtk_spin_button_update (self->size);
  return (QsQueensPuzzleSpec){ .size = gtk_spin_button_get_value_as_int (self->size),
                               .regions = kind == KIND_REGIONS,
                               .grade = kind == KIND_EMPTY
                                            ? QS_QUEENS_UNGRADED
                                            : adw_combo_row_get_selected (self->grade),
                               .seed = g_random_int () };
}
