#include "qs-stepper.h"

#include "config.h"
#include "qs-bar-layout.h"

struct _QsStepper {
  GtkWidget parent_instance;

  guint index;
  guint last_index;

  GtkWidget *buttons;
  GtkWidget *track;
  GtkWidget *slider;
  GtkAdjustment *adjustment;
  GtkLabel *caption;
  GtkLabel *longest_caption;
  GtkWidget *extras;
};

G_DEFINE_FINAL_TYPE (QsStepper, qs_stepper, GTK_TYPE_WIDGET)

enum {
  PROP_EXTRAS = 1
};

enum {
  INDEX_REQUESTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
step_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int distance = g_str_equal (action, "stepper.first")      ? -G_MAXINT
                 : g_str_equal (action, "stepper.previous") ? -1
                 : g_str_equal (action, "stepper.next")     ? 1
                                                            : G_MAXINT;

  qs_stepper_step (QS_STEPPER (widget), distance);
}

/* Never disabled, or the keys would fall through to the slider, where they mean something else. */
static void
key_step_cb (GtkWidget *widget, const char *action, GVariant *distance)
{
  qs_stepper_step (QS_STEPPER (widget), g_variant_get_int32 (distance));
}

static void
slider_moved_cb (QsStepper *self)
{
  qs_stepper_step (self,
                   (int) (gtk_adjustment_get_value (self->adjustment) + 0.5) - (int) self->index);
}

static void
enable_actions (QsStepper *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focused = gtk_widget_get_focus_child (self->buttons);

  gtk_widget_set_sensitive (self->slider, self->last_index > 0);
  gtk_widget_action_set_enabled (widget, "stepper.first", self->index > 0);
  gtk_widget_action_set_enabled (widget, "stepper.previous", self->index > 0);
  gtk_widget_action_set_enabled (widget, "stepper.next", self->index < self->last_index);
  gtk_widget_action_set_enabled (widget, "stepper.last", self->index < self->last_index);

  /* A button that greys out would take the keyboard focus with it. */
  if (focused != NULL && !gtk_widget_get_sensitive (focused))
    gtk_widget_grab_focus (self->slider);
}

static void
qs_stepper_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsStepper *self = QS_STEPPER (object);

  g_assert (id == PROP_EXTRAS);
  self->extras = g_value_get_object (value);
  gtk_widget_set_parent (self->extras, GTK_WIDGET (self));
}

static void
qs_stepper_dispose (GObject *object)
{
  g_clear_pointer (&QS_STEPPER (object)->extras, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_STEPPER);

  G_OBJECT_CLASS (qs_stepper_parent_class)->dispose (object);
}

static void
qs_stepper_class_init (QsStepperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = qs_stepper_set_property;
  object_class->dispose = qs_stepper_dispose;

  g_object_class_install_property (object_class, PROP_EXTRAS,
                                   g_param_spec_object ("extras", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  signals[INDEX_REQUESTED] = g_signal_new ("index-requested", QS_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "stepper.first", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "stepper.previous", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "stepper.next", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "stepper.last", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "stepper.step", "i", key_step_cb);

  gtk_widget_class_set_layout_manager_type (widget_class, QS_TYPE_BAR_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "stepper");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, QsStepper, buttons);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, track);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, slider);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, adjustment);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, caption);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, longest_caption);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved_cb);
}

static void
qs_stepper_init (QsStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_stepper_show (QsStepper *self, guint index, guint last_index, const char *caption,
                 const char *longest_caption)
{
  self->index = index;
  self->last_index = last_index;

  /* A slider with no range at all would vanish. */
  gtk_adjustment_configure (self->adjustment, index, 0, MAX (last_index, 1), 1, 10, 0);
  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->longest_caption, longest_caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  caption, -1);
  enable_actions (self);
}

void
qs_stepper_step (QsStepper *self, int distance)
{
  guint index = CLAMP ((gint64) self->index + distance, 0, self->last_index);

  if (index != self->index)
    g_signal_emit (self, signals[INDEX_REQUESTED], 0, index);
}

gboolean
qs_stepper_focus_slider (QsStepper *self)
{
  return gtk_widget_grab_focus (self->slider);
}
