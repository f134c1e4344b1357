#include "qs-network-item.h"

#include "qs-bot-installed.h"
#include "qs-bot-network-loader.h"
#include "qs-engine-settings.h"
#include "qs-network-trial.h"
#include "qs-notifier.h"

#include <errno.h>
#include <glib/gstdio.h>

#define POLL_MILLISECONDS 100
#define WHOLE 1000
#define BUILT_IN_KEY ""

struct _QsNetworkItem {
  GObject parent_instance;

  GSettings *settings;
  char *path;
  const QsBotPublished *published;
  QsNotifier *notifier;

  gboolean is_here;
  goffset size;
  gboolean is_human;
  gboolean in_use;
  char *trouble;

  GCancellable *working;
  gboolean only_measures;
  int permille; /* Atomic: a download's thread sets it. */
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (QsNetworkItem, qs_network_item, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_PROGRESS,
  PROP_IN_USE,
  PROP_SPEED,
  PROP_TROUBLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  PASSED,
  REMOVED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* It is hidden, so that no engine takes it for a network. */
static char *
dup_part_path (QsNetworkItem *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *name = g_strconcat (".", self->published->file_name, ".part", NULL);

  return g_build_filename (folder, name, NULL);
}

static void
set_trouble (QsNetworkItem *self, const char *trouble)
{
  g_free (self->trouble);
  self->trouble = trouble != NULL ? g_utf8_make_valid (trouble, -1) : NULL;
}

/* Speeds */

static char *
dup_speed_key (QsNetworkItem *self)
{
  return self->path != NULL ? g_filename_display_basename (self->path) : g_strdup (BUILT_IN_KEY);
}

static double
recall_speed (QsNetworkItem *self, const char *key)
{
  g_autoptr (GVariant) speeds = g_settings_get_value (self->settings, "network-speeds");
  double speed = 0;

  g_variant_lookup (speeds, key, "d", &speed);
  return speed;
}

static void
remember_speed (QsNetworkItem *self, double speed)
{
  g_autoptr (GVariant) old = g_settings_get_value (self->settings, "network-speeds");
  g_autoptr (GVariantDict) speeds = g_variant_dict_new (old);
  g_autofree char *key = dup_speed_key (self);

  g_variant_dict_insert (speeds, key, "d", speed);
  g_settings_set_value (self->settings, "network-speeds", g_variant_dict_end (speeds));
}

/* Work */

static void
update (QsNetworkItem *self)
{
  qs_notifier_update (self->notifier);
}

static gboolean
poll_cb (gpointer user_data)
{
  update (user_data);
  return G_SOURCE_CONTINUE;
}

static void
trial_ended_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsNetworkItem *self = QS_NETWORK_ITEM (source);
  g_autoptr (GError) error = NULL;
  double speed = 0;
  gboolean has_passed = qs_network_trial_run_finish (result, &speed, &error);
  gboolean was_here = self->is_here;

  g_clear_object (&self->working);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (has_passed)
    remember_speed (self, speed);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_trouble (self, error->message);

  qs_network_item_refresh (self);
  if (has_passed && !self->only_measures)
    g_signal_emit (self, signals[PASSED], 0, !was_here);
}

static void
start_download (QsNetworkItem *self)
{
  g_autofree char *address = qs_network_item_dup_address (self);
  g_autofree char *part_path = dup_part_path (self);
  QsDownload download = {
    .address = address,
    .path = part_path,
    .size = self->published->size,
    .sha256 = self->published->sha256,
    .permille = &self->permille,
  };

  self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);
  qs_network_trial_run_async (G_OBJECT (self), self->path, &download, self->working, trial_ended_cb,
                              NULL);
}

static void
start_work (QsNetworkItem *self)
{
  if (self->working != NULL)
    return;

  qs_network_item_refresh (self);
  set_trouble (self, NULL);
  self->working = g_cancellable_new ();
  if (self->is_here || self->published == NULL)
    qs_network_trial_run_async (G_OBJECT (self), self->path, NULL, self->working, trial_ended_cb,
                                NULL);
  else
    start_download (self);
}

/* GObject */

static void
qs_network_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsNetworkItem *self = QS_NETWORK_ITEM (object);
  gboolean is_measured = FALSE;

  switch (id) {
  case PROP_STATE:
    g_value_set_int (value, (int) qs_network_item_get_state (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_network_item_get_progress (self));
    break;
  case PROP_IN_USE:
    g_value_set_boolean (value, self->in_use);
    break;
  case PROP_SPEED:
    g_value_set_double (value, qs_network_item_get_speed (self, &is_measured));
    break;
  case PROP_TROUBLE:
    g_value_set_string (value, self->trouble);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_network_item_finalize (GObject *object)
{
  QsNetworkItem *self = QS_NETWORK_ITEM (object);

  qs_notifier_free (self->notifier);
  g_object_unref (self->settings);
  g_free (self->path);
  g_free (self->trouble);

  G_OBJECT_CLASS (qs_network_item_parent_class)->finalize (object);
}

static void
qs_network_item_class_init (QsNetworkItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_network_item_get_property;
  object_class->finalize = qs_network_item_finalize;

  properties[PROP_STATE] =
      g_param_spec_int ("state", NULL, NULL, 0, QS_NETWORK_INSTALLED, 0, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_IN_USE] = g_param_spec_boolean ("in-use", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 0, QS_PARAM_READABLE);
  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[PASSED] = g_signal_new ("passed", QS_TYPE_NETWORK_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[REMOVED] = g_signal_new ("removed", QS_TYPE_NETWORK_ITEM, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_network_item_init (QsNetworkItem *self)
{
}

QsNetworkItem *
qs_network_item_new (GSettings *settings, const char *path, const QsBotPublished *published)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsNetworkItem *self = g_object_new (QS_TYPE_NETWORK_ITEM, NULL);

  self->settings = g_object_ref (settings);
  self->path = g_strdup (path);
  self->published = published;
  self->notifier = qs_notifier_new (G_OBJECT (self));
  g_signal_connect_object (settings, "changed::network-speeds", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  qs_network_item_refresh (self);
  return self;
}

const char *
qs_network_item_get_path (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), NULL);

  return self->path;
}

const QsBotPublished *
qs_network_item_get_published (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), NULL);

  return self->published;
}

const char *
qs_network_item_get_trouble (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), NULL);

  return self->trouble;
}

char *
qs_network_item_dup_address (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), NULL);

  g_autofree char *mirror = g_settings_get_string (self->settings, "network-mirror");

  if (self->published == NULL)
    return NULL;
  return g_build_path ("/", mirror[0] != '\0' ? mirror : self->published->folder_address,
                       self->published->file_name, NULL);
}

QsNetworkState
qs_network_item_get_state (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), QS_NETWORK_AVAILABLE);

  int permille = g_atomic_int_get (&self->permille);

  if (self->working != NULL && !self->only_measures)
    return permille < WHOLE && self->poll_source != 0 ? QS_NETWORK_DOWNLOADING
                                                      : QS_NETWORK_CHECKING;
  if (self->is_here)
    return QS_NETWORK_INSTALLED;
  return permille > 0 ? QS_NETWORK_PAUSED : QS_NETWORK_AVAILABLE;
}

double
qs_network_item_get_progress (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), 0);

  return (double) g_atomic_int_get (&self->permille) / WHOLE;
}

goffset
qs_network_item_get_size (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), 0);

  return self->size;
}

gboolean
qs_network_item_is_human (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), FALSE);

  return self->is_human;
}

gboolean
qs_network_item_is_own_file (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), FALSE);

  return self->published == NULL && self->path != NULL;
}

double
qs_network_item_get_speed (QsNetworkItem *self, gboolean *is_measured)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), 0);

  g_autofree char *key = dup_speed_key (self);
  double speed = recall_speed (self, key);

  *is_measured = speed > 0;
  if (speed > 0 || self->published == NULL)
    return MAX (speed, 0);
  return MAX (recall_speed (self, BUILT_IN_KEY), 0) / self->published->cost;
}

gboolean
qs_network_item_is_in_use (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), FALSE);

  return self->in_use;
}

void
qs_network_item_set_in_use (QsNetworkItem *self, gboolean in_use)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  self->in_use = in_use;
  qs_notifier_update (self->notifier);
}

static int
measure_part (QsNetworkItem *self)
{
  g_autofree char *part_path = dup_part_path (self);
  GStatBuf status = { 0 };

  if (g_stat (part_path, &status) != 0 || status.st_size == 0)
    return 0;
  return (int) CLAMP (WHOLE * status.st_size / self->published->size, 1, WHOLE);
}

void
qs_network_item_refresh (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  GStatBuf status = { .st_size = (goffset) qs_bot_network_measure_built_in () };
  QsBotHeader header = { 0 };

  if (self->working != NULL)
    return;

  self->is_here =
      self->path == NULL || (g_stat (self->path, &status) == 0 && S_ISREG (status.st_mode));
  if (self->is_here || self->published == NULL) {
    self->size = self->is_here ? status.st_size : 0;
    self->is_human =
        self->is_here && qs_bot_header_load (self->path, &header, NULL) && header.is_human;
    g_atomic_int_set (&self->permille, 0);
  } else {
    self->size = self->published->size;
    self->is_human = self->published->is_human;
    g_atomic_int_set (&self->permille, measure_part (self));
  }
  qs_notifier_update (self->notifier);
}

void
qs_network_item_prepare (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  self->only_measures = FALSE;
  start_work (self);
  qs_notifier_update (self->notifier);
}

void
qs_network_item_measure (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  qs_network_item_refresh (self);
  if (self->working == NULL && self->is_here) {
    self->only_measures = TRUE;
    start_work (self);
  }
}

void
qs_network_item_cancel (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  g_cancellable_cancel (self->working);
}

gboolean
qs_network_item_can_remove (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), FALSE);

  QsNetworkState state = qs_network_item_get_state (self);

  if (self->path == NULL || (state != QS_NETWORK_INSTALLED && state != QS_NETWORK_PAUSED))
    return FALSE;

  g_autofree char *own_folder = qs_bot_installed_dup_folder ();
  g_autofree char *folder = g_path_get_dirname (self->path);
  return g_str_equal (folder, own_folder);
}

void
qs_network_item_remove (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  if (!qs_network_item_can_remove (self))
    return;

  g_autofree char *path = self->is_here ? g_strdup (self->path) : dup_part_path (self);
  gboolean was_here = self->is_here;
  gboolean is_gone = g_unlink (path) == 0 || errno == ENOENT;

  set_trouble (self, is_gone ? NULL : g_strerror (errno));
  qs_network_item_refresh (self);
  if (is_gone && was_here)
    g_signal_emit (self, signals[REMOVED], 0);
}

static gboolean
is_chosen (QsNetworkItem *self, QsBotRole role)
{
  g_autofree char *chosen = qs_engine_settings_dup_network (self->settings, role);

  return g_str_equal (chosen, self->path);
}

gboolean
qs_network_item_can_forget (QsNetworkItem *self)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (self), FALSE);

  if (!qs_network_item_is_own_file (self) || self->working != NULL ||
      qs_network_item_can_remove (self))
    return FALSE;
  return self->trouble != NULL || is_chosen (self, QS_BOT_ROLE_STRONGEST) ||
         is_chosen (self, QS_BOT_ROLE_HUMAN);
}

void
qs_network_item_forget (QsNetworkItem *self)
{
  g_return_if_fail (QS_IS_NETWORK_ITEM (self));

  if (qs_network_item_can_forget (self))
    g_signal_emit (self, signals[REMOVED], 0);
}
