#include "qs-property-snapshot.h"

struct QsPropertySnapshot {
  GObject *object;
  guint n_properties;
  GParamSpec **properties;
  GValue *values;
};

QsPropertySnapshot *
qs_property_snapshot_take (GObject *object)
{
  g_return_val_if_fail (G_IS_OBJECT (object), NULL);

  QsPropertySnapshot *self = g_new0 (QsPropertySnapshot, 1);

  self->object = g_object_ref (object);
  self->properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &self->n_properties);
  self->values = g_new0 (GValue, self->n_properties);
  for (guint i = 0; i < self->n_properties; i++)
    g_object_get_property (object, self->properties[i]->name, &self->values[i]);
  g_object_freeze_notify (object);
  return self;
}

void
qs_property_snapshot_notify (QsPropertySnapshot *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->n_properties; i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    g_object_get_property (self->object, self->properties[i]->name, &value);
    if (g_param_values_cmp (self->properties[i], &self->values[i], &value) != 0)
      g_object_notify_by_pspec (self->object, self->properties[i]);
    g_value_unset (&self->values[i]);
  }
  g_object_thaw_notify (self->object);

  g_object_unref (self->object);
  g_free (self->properties);
  g_free (self->values);
  g_free (self);
}
