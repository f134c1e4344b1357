#include "qs-go-exercise-tile.h"

#include "config.h"
#include "qs-go-vignette.h"
#include "qs-sentence.h"
#include "qs-widget.h"

struct _QsGoExerciseTile {
  GtkButton parent_instance;

  QsGoVignette *vignette;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *status;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (QsGoExerciseTile, qs_go_exercise_tile, GTK_TYPE_BUTTON)

enum {
  PROP_TITLE = 1,
  PROP_SUMMARY,
  PROP_RECORD,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
qs_go_exercise_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoExerciseTile *self = QS_GO_EXERCISE_TILE (object);

  switch (id) {
  case PROP_TITLE:
    gtk_label_set_text_with_mnemonic (self->title, g_value_get_string (value));
    qs_widget_set_accessible_name (GTK_WIDGET (self), gtk_label_get_text (self->title));
    break;
  case PROP_SUMMARY:
    gtk_label_set_text (self->summary, g_value_get_string (value));
    break;
  case PROP_RECORD:
    g_object_set_property (G_OBJECT (self->vignette), "record", value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static GParamSpec *
new_text_property (const char *name)
{
  return g_param_spec_string (name, NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
}

static void
qs_go_exercise_tile_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_EXERCISE_TILE);

  G_OBJECT_CLASS (qs_go_exercise_tile_parent_class)->dispose (object);
}

static void
qs_go_exercise_tile_class_init (QsGoExerciseTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = qs_go_exercise_tile_dispose;
  object_class->set_property = qs_go_exercise_tile_set_property;

  properties[PROP_TITLE] = new_text_property ("title");
  properties[PROP_SUMMARY] = new_text_property ("summary");
  properties[PROP_RECORD] = new_text_property ("record");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_VIGNETTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/go-exercise-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseTile, vignette);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseTile, title);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseTile, summary);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseTile, status);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseTile, progress);
}

static void
qs_go_exercise_tile_init (QsGoExerciseTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_status (QsGoExerciseTile *self, const char *text, const char *style)
{
  g_autofree char *description = qs_sentence_join (gtk_label_get_text (self->summary), text);

  gtk_label_set_text (self->status, text);
  gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), (const char *[]){ "state", style, NULL });
  qs_widget_set_accessible_description (GTK_WIDGET (self), description);
}

void
qs_go_exercise_tile_show_need (QsGoExerciseTile *self, const char *text)
{
  g_return_if_fail (QS_IS_GO_EXERCISE_TILE (self));

  show_status (self, text, "dim-label");
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
}

void
qs_go_exercise_tile_show_ready (QsGoExerciseTile *self, const char *text)
{
  g_return_if_fail (QS_IS_GO_EXERCISE_TILE (self));

  show_status (self, text, "accent");
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
}

void
qs_go_exercise_tile_show_progress (QsGoExerciseTile *self, const char *text, double fraction)
{
  g_return_if_fail (QS_IS_GO_EXERCISE_TILE (self));

  show_status (self, text, "accent");
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
}
