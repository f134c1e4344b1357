#include "qs-stepper.h"

#include "config.h"
#include "qs-bar-layout.h"

#include <math.h>

struct _QsStepper {
  GtkWidget parent_instance;

  guint index;
  guint last_index;
  char *caption;
  char *longest_caption;

  GtkWidget *buttons;
  GtkWidget *track;
  GtkWidget *slider;
  GtkAdjustment *adjustment;
  GtkWidget *extras;
};

G_DEFINE_FINAL_TYPE (QsStepper, qs_stepper, GTK_TYPE_WIDGET)

enum {
  PROP_INDEX = 1,
  PROP_LAST_INDEX,
  PROP_CAPTION,
  PROP_LONGEST_CAPTION,
  PROP_EXTRAS,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

enum {
  INDEX_REQUESTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
request_index (QsStepper *self, guint index)
{
  if (index != self->index)
    g_signal_emit (self, signals[INDEX_REQUESTED], 0, index);
}

static void
first_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  request_index (QS_STEPPER (widget), 0);
}

static void
previous_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_stepper_step (QS_STEPPER (widget), -1);
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_stepper_step (QS_STEPPER (widget), 1);
}

static void
last_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsStepper *self = QS_STEPPER (widget);

  request_index (self, self->last_index);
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
  guint nearest = (guint) round (gtk_adjustment_get_value (self->adjustment));

  request_index (self, MIN (nearest, self->last_index));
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
set_range (QsStepper *self, guint index, guint last_index)
{
  gboolean is_new_index = index != self->index;
  gboolean is_new_last_index = last_index != self->last_index;

  self->index = index;
  self->last_index = last_index;

  /* A slider with no range at all would vanish. */
  g_signal_handlers_block_by_func (self->adjustment, slider_moved_cb, self);
  gtk_adjustment_configure (self->adjustment, index, 0, MAX (last_index, 1), 1, 10, 0);
  g_signal_handlers_unblock_by_func (self->adjustment, slider_moved_cb, self);
  enable_actions (self);

  if (is_new_index)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INDEX]);
  if (is_new_last_index)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LAST_INDEX]);
}

static void
set_text (QsStepper *self, char **field, const char *text, GParamSpec *property)
{
  if (g_strcmp0 (*field, text) == 0)
    return;
  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), property);
}

static void
set_caption (QsStepper *self, const char *caption)
{
  set_text (self, &self->caption, caption, properties[PROP_CAPTION]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  caption, -1);
}

static void
qs_stepper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsStepper *self = QS_STEPPER (object);

  switch (id) {
  case PROP_INDEX:
    g_value_set_uint (value, self->index);
    break;
  case PROP_LAST_INDEX:
    g_value_set_uint (value, self->last_index);
    break;
  case PROP_CAPTION:
    g_value_set_string (value, self->caption);
    break;
  case PROP_LONGEST_CAPTION:
    g_value_set_string (value, self->longest_caption);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_stepper_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsStepper *self = QS_STEPPER (object);

  switch (id) {
  case PROP_INDEX:
    set_range (self, g_value_get_uint (value), self->last_index);
    break;
  case PROP_LAST_INDEX:
    set_range (self, self->index, g_value_get_uint (value));
    break;
  case PROP_CAPTION:
    set_caption (self, g_value_get_string (value));
    break;
  case PROP_LONGEST_CAPTION:
    set_text (self, &self->longest_caption, g_value_get_string (value), pspec);
    break;
  case PROP_EXTRAS:
    self->extras = g_value_get_object (value);
    gtk_widget_set_parent (self->extras, GTK_WIDGET (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_stepper_dispose (GObject *object)
{
  g_clear_pointer (&QS_STEPPER (object)->extras, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_STEPPER);

  G_OBJECT_CLASS (qs_stepper_parent_class)->dispose (object);
}

static void
qs_stepper_finalize (GObject *object)
{
  QsStepper *self = QS_STEPPER (object);

  g_free (self->caption);
  g_free (self->longest_caption);

  G_OBJECT_CLASS (qs_stepper_parent_class)->finalize (object);
}

static void
qs_stepper_class_init (QsStepperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_stepper_get_property;
  object_class->set_property = qs_stepper_set_property;
  object_class->dispose = qs_stepper_dispose;
  object_class->finalize = qs_stepper_finalize;

  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_LAST_INDEX] =
      g_param_spec_uint ("last-index", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, NULL, flags);
  properties[PROP_LONGEST_CAPTION] =
      g_param_spec_string ("longest-caption", NULL, NULL, NULL, flags);
  properties[PROP_EXTRAS] = g_param_spec_object ("extras", NULL, NULL, GTK_TYPE_WIDGET,
                                                 G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[INDEX_REQUESTED] = g_signal_new ("index-requested", QS_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "stepper.first", NULL, first_cb);
  gtk_widget_class_install_action (widget_class, "stepper.previous", NULL, previous_cb);
  gtk_widget_class_install_action (widget_class, "stepper.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "stepper.last", NULL, last_cb);
  gtk_widget_class_install_action (widget_class, "stepper.step", "i", key_step_cb);

  gtk_widget_class_set_layout_manager_type (widget_class, QS_TYPE_BAR_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "stepper");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, QsStepper, buttons);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, track);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, slider);
  gtk_widget_class_bind_template_child (widget_class, QsStepper, adjustment);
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
  g_return_if_fail (QS_IS_STEPPER (self));

  set_caption (self, caption);
  set_text (self, &self->longest_caption, longest_caption, properties[PROP_LONGEST_CAPTION]);
  set_range (self, index, last_index);
}

void
qs_stepper_step (QsStepper *self, int distance)
{
  g_return_if_fail (QS_IS_STEPPER (self));

  request_index (self, CLAMP ((gint64) self->index + distance, 0, self->last_index));
}

gboolean
qs_stepper_focus_slider (QsStepper *self)
{
  g_return_val_if_fail (QS_IS_STEPPER (self), FALSE);

  return gtk_widget_grab_focus (self->slider);
}
