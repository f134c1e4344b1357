#include "qs-notifier.h"

typedef struct {
  GParamSpec *pspec;
  GValue value;
} Property;

struct _QsNotifier {
  GObject *object;
  GArray *properties;
};

static void
clear_property (gpointer data)
{
  Property *property = data;

  g_value_unset (&property->value);
}

static gboolean
is_derived_value (const GParamSpec *pspec)
{
  return (pspec->flags & G_PARAM_WRITABLE) == 0 && !G_IS_PARAM_SPEC_POINTER (pspec);
}

static QsNotifier *
new_notifier (GObject *object, gboolean covers_all)
{
  QsNotifier *self = g_new0 (QsNotifier, 1);
  guint n_pspecs = 0;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_pspecs);

  self->object = object;
  self->properties = g_array_new (FALSE, FALSE, sizeof (Property));
  g_array_set_clear_func (self->properties, clear_property);

  for (guint i = 0; i < n_pspecs; i++) {
    Property property = { .pspec = pspecs[i] };

    if (!covers_all && !is_derived_value (pspecs[i]))
      continue;
    g_object_get_property (object, pspecs[i]->name, &property.value);
    g_array_append_val (self->properties, property);
  }
  return self;
}

QsNotifier *
qs_notifier_new (GObject *object)
{
  g_return_val_if_fail (G_IS_OBJECT (object), NULL);

  return new_notifier (object, FALSE);
}

void
qs_notifier_free (QsNotifier *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->properties);
  g_free (self);
}

void
qs_notifier_update (QsNotifier *self)
{
  g_return_if_fail (self != NULL);

  /* Handlers run only at the end, since they may change the object again. */
  g_object_freeze_notify (self->object);
  for (guint i = 0; i < self->properties->len; i++) {
    Property *property = &g_array_index (self->properties, Property, i);
    g_auto (GValue) value = G_VALUE_INIT;

    g_object_get_property (self->object, property->pspec->name, &value);
    if (g_param_values_cmp (property->pspec, &value, &property->value) != 0) {
      g_value_copy (&value, &property->value);
      g_object_notify_by_pspec (self->object, property->pspec);
    }
  }
  g_object_thaw_notify (self->object);
}

QsNotifier *
qs_notifier_begin_operation (GObject *object)
{
  g_return_val_if_fail (G_IS_OBJECT (object), NULL);

  g_object_freeze_notify (object);
  return new_notifier (g_object_ref (object), TRUE);
}

void
qs_notifier_end_operation (QsNotifier *self)
{
  g_return_if_fail (self != NULL);

  qs_notifier_update (self);
  g_object_thaw_notify (self->object);
  g_object_unref (self->object);
  qs_notifier_free (self);
}
