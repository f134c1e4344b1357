#include "qs-network-monitor.h"

#include "qs-bot-catalogue.h"
#include "qs-network-cache.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100

struct _QsNetworkMonitor {
  GObject parent_instance;

  char *loading;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (QsNetworkMonitor, qs_network_monitor, G_TYPE_OBJECT)

enum {
  PROP_LOADING = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  NETWORK_FAILED,
  NETWORKS_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static int n_waiting; /* Atomic. */

static gboolean
poll_cb (gpointer user_data)
{
  QsNetworkMonitor *self = user_data;
  double fraction = 0;
  gboolean is_awaited = g_atomic_int_get (&n_waiting) > 0;
  g_autofree char *path = qs_network_cache_find_loading (&fraction);
  gboolean was_loading = self->loading != NULL;

  g_clear_pointer (&self->loading, g_free);
  if (path != NULL) {
    g_autofree char *title = qs_bot_dup_title (path);

    self->loading = g_strdup_printf (_ ("Loading “%s”… %d%%"), title, (int) (100 * fraction));
  }
  if (was_loading || path != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
  if (is_awaited || path != NULL)
    return G_SOURCE_CONTINUE;

  self->poll_source = 0;
  return G_SOURCE_REMOVE;
}

static void
begin_polling_cb (gpointer user_data)
{
  QsNetworkMonitor *self = qs_network_monitor_get_default ();

  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);
}

static gboolean
emit_failure_cb (gpointer message)
{
  g_signal_emit (qs_network_monitor_get_default (), signals[NETWORK_FAILED], 0, message);
  return G_SOURCE_REMOVE;
}

static void
qs_network_monitor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOADING)
    g_value_set_string (value, QS_NETWORK_MONITOR (object)->loading);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_network_monitor_class_init (QsNetworkMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = qs_network_monitor_get_property;

  properties[PROP_LOADING] =
      g_param_spec_string ("loading", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  signals[NETWORK_FAILED] =
      g_signal_new ("network-failed", QS_TYPE_NETWORK_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[NETWORKS_CHANGED] = g_signal_new ("networks-changed", QS_TYPE_NETWORK_MONITOR,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_network_monitor_init (QsNetworkMonitor *self)
{
}

QsNetworkMonitor *
qs_network_monitor_get_default (void)
{
  static QsNetworkMonitor *monitor;

  if (monitor == NULL)
    monitor = g_object_new (QS_TYPE_NETWORK_MONITOR, NULL);
  return monitor;
}

const char *
qs_network_monitor_get_loading (QsNetworkMonitor *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_MONITOR (self), NULL);

  return self->loading;
}

void
qs_network_monitor_emit_networks_changed (QsNetworkMonitor *self)
{
  g_return_if_fail (QS_IS_NETWORK_MONITOR (self));

  g_signal_emit (self, signals[NETWORKS_CHANGED], 0);
}

void
qs_network_monitor_begin_wait (void)
{
  g_atomic_int_inc (&n_waiting);
  g_idle_add_once (begin_polling_cb, NULL);
}

void
qs_network_monitor_end_wait (void)
{
  g_atomic_int_add (&n_waiting, -1);
}

void
qs_network_monitor_report_failure (const char *message)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, emit_failure_cb, g_strdup (message), g_free);
}
