#include "qs-analyser-list.h"

#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-gtp-engine.h"

struct _QsAnalyserList {
  GObject parent_instance;

  GSettings *settings;
  GStrv names;
  GHashTable *asked; /* From each engine that has yet to answer, to its name. */
  GCancellable *asking;
};

G_DEFINE_FINAL_TYPE (QsAnalyserList, qs_analyser_list, G_TYPE_OBJECT)

enum {
  PROP_NAMES = 1,
  PROP_ASKING,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
update_names (QsAnalyserList *self)
{
  g_auto (GStrv) engines = qs_engine_settings_list_engines (self->settings);
  g_autofree char *chosen = g_settings_get_string (self->settings, "analysis-engine");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **name = engines; *name != NULL; name++)
    if (g_str_equal (*name, chosen) || qs_engine_settings_is_analyser (self->settings, *name))
      g_strv_builder_add (builder, *name);

  g_auto (GStrv) names = g_strv_builder_end (builder);
  if (g_strv_equal ((const char *const *) names, (const char *const *) self->names))
    return;

  g_strfreev (self->names);
  self->names = g_steal_pointer (&names);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAMES]);
}

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  gboolean has_started = qs_go_engine_start_finish (QS_GO_ENGINE (source), result, &error);

  /* After a cancellation, the list may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsAnalyserList *self = user_data;
  const char *name = g_hash_table_lookup (self->asked, source);
  if (has_started && qs_gtp_engine_can_analyse (QS_GTP_ENGINE (source)))
    qs_engine_settings_remember_analyser (self->settings, name);

  g_hash_table_remove (self->asked, source);
  update_names (self);
  if (!qs_analyser_list_is_asking (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ASKING]);
}

static void
ask (QsAnalyserList *self, const char *name)
{
  g_auto (GStrv) command = qs_engine_settings_dup_command (self->settings, name);

  if (command == NULL)
    return;

  QsGoEngine *engine = qs_gtp_engine_new ((const char *const *) command);
  g_hash_table_insert (self->asked, engine, g_strdup (name));
  qs_go_engine_set_patience (engine, qs_engine_settings_get_patience (self->settings));
  qs_go_engine_start_async (engine, self->asking, started_cb, self);
}

static void
stop_asking (QsAnalyserList *self)
{
  qs_cancellable_clear (&self->asking);
  g_hash_table_remove_all (self->asked);
}

static void
ask_unknown_engines (QsAnalyserList *self)
{
  g_auto (GStrv) engines = qs_engine_settings_list_engines (self->settings);
  gboolean was_asking = qs_analyser_list_is_asking (self);

  stop_asking (self);
  self->asking = g_cancellable_new ();
  for (char **name = engines; *name != NULL; name++)
    if (!qs_engine_settings_is_analyser (self->settings, *name))
      ask (self, *name);

  update_names (self);
  if (qs_analyser_list_is_asking (self) != was_asking)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ASKING]);
}

/* GObject */

static void
qs_analyser_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsAnalyserList *self = QS_ANALYSER_LIST (object);

  switch (id) {
  case PROP_NAMES:
    g_value_set_boxed (value, self->names);
    break;
  case PROP_ASKING:
    g_value_set_boolean (value, qs_analyser_list_is_asking (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_analyser_list_finalize (GObject *object)
{
  QsAnalyserList *self = QS_ANALYSER_LIST (object);

  stop_asking (self);
  g_hash_table_unref (self->asked);
  g_strfreev (self->names);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_analyser_list_parent_class)->finalize (object);
}

static void
qs_analyser_list_class_init (QsAnalyserListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_analyser_list_get_property;
  object_class->finalize = qs_analyser_list_finalize;

  properties[PROP_NAMES] = g_param_spec_boxed ("names", NULL, NULL, G_TYPE_STRV,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ASKING] =
      g_param_spec_boolean ("asking", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_analyser_list_init (QsAnalyserList *self)
{
  self->names = g_new0 (char *, 1);
  self->asked = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
}

QsAnalyserList *
qs_analyser_list_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsAnalyserList *self = g_object_new (QS_TYPE_ANALYSER_LIST, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (ask_unknown_engines), self,
                           G_CONNECT_SWAPPED);
  ask_unknown_engines (self);
  return self;
}

const char *const *
qs_analyser_list_get_names (QsAnalyserList *self)
{
  g_return_val_if_fail (QS_IS_ANALYSER_LIST (self), NULL);

  return (const char *const *) self->names;
}

gboolean
qs_analyser_list_is_asking (QsAnalyserList *self)
{
  g_return_val_if_fail (QS_IS_ANALYSER_LIST (self), FALSE);

  return g_hash_table_size (self->asked) > 0;
}
