#include "qs-go-document.h"

#include "qs-file.h"
#include "qs-go-document-item.h"
#include "qs-go-info.h"
#include "qs-go-value.h"
#include "qs-notifier.h"
#include "qs-warnings.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SUGGESTED_LENGTH 60
#define QUIET_MILLISECONDS 500

/* A record becomes a game when it is first chosen. */
typedef struct {
  guint index;
  QsGoGame *game;
  guint saved_revision;
} Opened;

struct _QsGoDocument {
  GObject parent_instance;

  QsCollection *collection;
  GArray *opened;
  guint current; /* In opened. */
  QsNotifier *notifier;
  guint64 n_edits;
  gboolean in_no_file;
  gboolean is_new_game;
  gboolean is_kept; /* In the library, as it stands. */

  QsGoOrigin origin;
  char *noticed_stamp; /* Of the file at the last check; NULL if it was gone. */
  QsGoFileState file_state;
  gboolean has_lost_file; /* It was gone, and what has its name since, if anything, is another. */
  GFileMonitor *monitor;
  guint check_source;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsGoDocument, qs_go_document, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_GAME = 1,
  PROP_INDEX,
  PROP_FILE,
  PROP_NAME,
  PROP_MODIFIED,
  PROP_BLANK,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  EDITED,
  SAVED,
  CHANGED_ON_DISK,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
qs_go_origin_copy (QsGoOrigin *self, const QsGoOrigin *source)
{
  g_set_object (&self->file, source->file);
  g_free (self->stamp);
  self->stamp = g_strdup (source->stamp);
  g_free (self->encoding);
  self->encoding = g_strdup (source->encoding);
  self->converted = source->converted;
  self->link = source->link;
  self->is_played = source->is_played;
}

void
qs_go_origin_clear (QsGoOrigin *self)
{
  qs_go_origin_copy (self, &(QsGoOrigin){ 0 });
}

/* The file */

static void
check_file_cb (gpointer user_data)
{
  QsGoDocument *self = user_data;

  self->check_source = 0;
  qs_go_document_check_file (self);
}

/* The wait lets another program finish writing, and our own save be marked. */
static void
file_touched_cb (QsGoDocument *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  self->check_source = g_timeout_add_once (QUIET_MILLISECONDS, check_file_cb, self);
}

static void
set_origin (QsGoDocument *self, const QsGoOrigin *origin)
{
  qs_go_origin_copy (&self->origin, origin);
  g_free (self->noticed_stamp);
  self->noticed_stamp = g_strdup (origin->stamp);
  self->file_state = QS_GO_FILE_UNCHANGED;
  self->has_lost_file = FALSE;
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_object (&self->monitor);

  /* Asking about a remote file could block; there the check at saving has to do. */
  if (origin->file != NULL && g_file_is_native (origin->file))
    self->monitor = g_file_monitor_file (origin->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (file_touched_cb), self,
                             G_CONNECT_SWAPPED);
}

/* The games */

static Opened *
get_opened (QsGoDocument *self, guint i)
{
  return &g_array_index (self->opened, Opened, i);
}

static void
clear_opened (gpointer data)
{
  Opened *opened = data;

  g_object_unref (opened->game);
}

static void
record_edited_cb (QsGoDocument *self)
{
  self->n_edits++;
  self->is_kept = FALSE;
  qs_notifier_update (self->notifier);
  g_signal_emit (self, signals[EDITED], 0);
}

static void
node_rated_cb (QsGoDocument *self)
{
  self->in_no_file = TRUE;
  record_edited_cb (self);
}

/* Takes over @game. */
static void
add_game (QsGoDocument *self, guint index, QsGoGame *game)
{
  Opened opened = { .index = index, .game = game };

  if (qs_collection_get (self->collection, index)->is_diagram)
    qs_go_game_go_to_depth (game, G_MAXUINT);
  g_array_append_val (self->opened, opened);
  g_signal_connect_object (game, "record-edited", G_CALLBACK (record_edited_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "node-rated", G_CALLBACK (node_rated_cb), self, G_CONNECT_SWAPPED);
}

/* GListModel */

static GType
get_item_type (GListModel *model)
{
  return QS_TYPE_GO_DOCUMENT_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return QS_GO_DOCUMENT (model)->collection->records->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  if (index >= get_n_items (model))
    return NULL;
  return qs_go_document_item_new (QS_GO_DOCUMENT (model)->collection, index);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* GObject */

static void
qs_go_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoDocument *self = QS_GO_DOCUMENT (object);

  switch (id) {
  case PROP_GAME:
    g_value_set_object (value, qs_go_document_get_game (self));
    break;
  case PROP_INDEX:
    g_value_set_uint (value, qs_go_document_get_index (self));
    break;
  case PROP_FILE:
    g_value_set_object (value, self->origin.file);
    break;
  case PROP_NAME:
    g_value_take_string (value, qs_go_document_dup_name (self));
    break;
  case PROP_MODIFIED:
    g_value_set_boolean (value, qs_go_document_is_modified (self));
    break;
  case PROP_BLANK:
    g_value_set_boolean (value, qs_go_document_is_blank (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_document_finalize (GObject *object)
{
  QsGoDocument *self = QS_GO_DOCUMENT (object);

  set_origin (self, &(QsGoOrigin){ 0 });
  qs_notifier_free (self->notifier);
  g_array_unref (self->opened);
  qs_collection_unref (self->collection);

  G_OBJECT_CLASS (qs_go_document_parent_class)->finalize (object);
}

static void
qs_go_document_class_init (QsGoDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_document_get_property;
  object_class->finalize = qs_go_document_finalize;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, QS_TYPE_GO_GAME, QS_PARAM_READABLE);
  properties[PROP_INDEX] =
      g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, QS_PARAM_READABLE);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_BLANK] = g_param_spec_boolean ("blank", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[EDITED] = g_signal_new ("edited", QS_TYPE_GO_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[SAVED] = g_signal_new ("saved", QS_TYPE_GO_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[CHANGED_ON_DISK] = g_signal_new ("changed-on-disk", QS_TYPE_GO_DOCUMENT,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_document_init (QsGoDocument *self)
{
  self->opened = g_array_new (FALSE, FALSE, sizeof (Opened));
  g_array_set_clear_func (self->opened, clear_opened);
}

QsGoDocument *
qs_go_document_new (const QsGoTerms *terms)
{
  g_return_val_if_fail (terms != NULL, NULL);

  QsGoDocument *self = g_object_new (QS_TYPE_GO_DOCUMENT, NULL);
  QsGoGame *game = qs_go_game_new (terms);

  self->collection = qs_collection_ref (qs_go_game_get_collection (game));
  self->is_new_game = TRUE;
  add_game (self, 0, game);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

QsGoDocument *
qs_go_document_new_for_collection (QsCollection *collection, const QsGoOrigin *origin,
                                   gboolean modified)
{
  QsGoDocument *self = g_object_new (QS_TYPE_GO_DOCUMENT, NULL);
  guint index = qs_collection_find_game (collection);

  self->collection = qs_collection_ref (collection);
  self->in_no_file = modified;
  set_origin (self, origin);
  add_game (self, index, qs_go_game_new_for_record (collection, index));
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

QsCollection *
qs_go_document_get_collection (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  return self->collection;
}

const QsGoOrigin *
qs_go_document_get_origin (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  return &self->origin;
}

void
qs_go_document_check_file (QsGoDocument *self)
{
  g_return_if_fail (QS_IS_GO_DOCUMENT (self));

  if (self->origin.file == NULL || !g_file_is_native (self->origin.file))
    return;

  g_autofree char *stamp = qs_file_dup_stamp (self->origin.file);
  if (g_strcmp0 (stamp, self->noticed_stamp) == 0)
    return;

  if (stamp == NULL)
    self->file_state = QS_GO_FILE_GONE;
  else if (g_strcmp0 (stamp, self->origin.stamp) == 0)
    self->file_state = QS_GO_FILE_UNCHANGED;
  else
    self->file_state = QS_GO_FILE_CHANGED;

  /* A folder changes when one of its files is deleted. */
  if (self->file_state != QS_GO_FILE_CHANGED)
    self->has_lost_file = self->file_state == QS_GO_FILE_GONE;
  else if (g_file_query_file_type (self->origin.file, G_FILE_QUERY_INFO_NONE, NULL) ==
           G_FILE_TYPE_DIRECTORY)
    self->has_lost_file = TRUE;

  g_free (self->noticed_stamp);
  self->noticed_stamp = g_steal_pointer (&stamp);
  qs_notifier_update (self->notifier);
  g_signal_emit (self, signals[CHANGED_ON_DISK], 0);
}

QsGoFileState
qs_go_document_get_file_state (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), QS_GO_FILE_UNCHANGED);

  return self->file_state;
}

gboolean
qs_go_document_can_save_in_place (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  if (self->origin.file == NULL || self->origin.converted)
    return FALSE;

  g_autoptr (GFile) folder = g_file_get_parent (self->origin.file);
  return folder == NULL || !g_file_is_native (folder) || g_file_query_exists (folder, NULL);
}

gboolean
qs_go_document_is_modified (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  for (guint i = 0; i < self->opened->len; i++)
    if (qs_go_game_get_revision (get_opened (self, i)->game) !=
        get_opened (self, i)->saved_revision)
      return TRUE;

  /* This may now be the only copy. */
  return self->in_no_file || self->has_lost_file;
}

gboolean
qs_go_document_is_from_library (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  return self->origin.link.id != 0 && !self->origin.is_played;
}

void
qs_go_document_mark_played (QsGoDocument *self)
{
  g_return_if_fail (QS_IS_GO_DOCUMENT (self));

  if (self->is_new_game)
    self->origin.is_played = TRUE;
}

gboolean
qs_go_document_needs_keeping (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  return self->origin.is_played && !self->is_kept &&
         qs_go_game_get_root (qs_go_document_get_game (self))->first_child != NULL;
}

gboolean
qs_go_document_is_blank (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  return self->origin.file == NULL && self->origin.link.id == 0 &&
         !qs_go_document_is_modified (self) &&
         !qs_go_game_can_redo (qs_go_document_get_game (self));
}

char *
qs_go_document_dup_name (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  if (self->origin.file == NULL) {
    g_autofree char *title =
        qs_go_info_dup_title (qs_go_game_get_root (qs_go_document_get_game (self)));

    return g_strdup (title[0] != '\0' ? title : _ ("Untitled Game"));
  }

  return qs_file_dup_name (self->origin.file);
}

char *
qs_go_document_dup_stem (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  if (self->origin.file == NULL) {
    g_autofree char *title = qs_go_document_dup_name (self);
    char *stem = qs_go_info_dup_without_marks (title);

    return g_strdelimit (qs_go_shorten_text (stem, MAX_SUGGESTED_LENGTH), "/", '-');
  }

  char *name = qs_go_document_dup_name (self);
  if (g_str_has_suffix (name, ".gz"))
    name[strlen (name) - strlen (".gz")] = '\0';

  char *dot = strrchr (name, '.');
  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

char *
qs_go_document_suggest_name (QsGoDocument *self, const char *extension)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  g_autofree char *old_name = qs_go_document_dup_name (self);
  g_autofree char *stem = qs_go_document_dup_stem (self);
  g_autofree char *name = g_strjoin (".", stem, extension, NULL);

  if (self->origin.converted && g_ascii_strcasecmp (name, old_name) == 0)
    /* Translators: a file name and its extension. */
    return g_strdup_printf (_ ("%s (repaired).%s"), stem, extension);
  return g_steal_pointer (&name);
}

QsGoGame *
qs_go_document_get_game (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  return get_opened (self, self->current)->game;
}

guint
qs_go_document_get_index (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), 0);

  return get_opened (self, self->current)->index;
}

gboolean
qs_go_document_choose_game (QsGoDocument *self, guint index, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), FALSE);

  QsGoSetup setup;
  guint i = 0;

  g_return_val_if_fail (index < self->collection->records->len, FALSE);

  if (!qs_record_get_setup (qs_collection_get (self->collection, index), &setup, error))
    return FALSE;

  while (i < self->opened->len && get_opened (self, i)->index != index)
    i++;
  if (i == self->opened->len)
    add_game (self, index, qs_go_game_new_for_record (self->collection, index));
  self->current = i;
  qs_notifier_update (self->notifier);
  return TRUE;
}

GPtrArray *
qs_go_document_dup_warnings (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), NULL);

  const QsRecord *record = qs_collection_get (self->collection, qs_go_document_get_index (self));
  GPtrArray *sentences = qs_warnings_new (self->collection, record);

  guint n_others = 0;
  for (guint i = 0; i < self->collection->records->len; i++)
    if ((qs_collection_get (self->collection, i)->repairs & ~record->repairs) != 0)
      n_others++;
  if (n_others > 0)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (ngettext ("%u other game in this file was repaired.",
                                   "%u other games in this file were repaired.", n_others),
                         n_others));
  return sentences;
}

guint64
qs_go_document_count_edits (QsGoDocument *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (self), 0);

  return self->n_edits;
}

/* An edit that came during the save may or may not be in what was written. */
static void
forget_edits (QsGoDocument *self, guint64 n_edits)
{
  self->in_no_file = n_edits != self->n_edits;
  for (guint i = 0; i < self->opened->len; i++)
    get_opened (self, i)->saved_revision = qs_go_game_get_revision (get_opened (self, i)->game);
  qs_notifier_update (self->notifier);
  g_signal_emit (self, signals[SAVED], 0);
}

void
qs_go_document_mark_saved (QsGoDocument *self, const QsGoOrigin *origin, guint64 n_edits)
{
  g_return_if_fail (QS_IS_GO_DOCUMENT (self));

  QsGoOrigin saved = *origin;

  /* A game that was played here belongs in the library, whatever files it is in. */
  if (self->origin.is_played) {
    saved.is_played = TRUE;
    saved.link = self->origin.link;
  }
  set_origin (self, &saved);
  forget_edits (self, n_edits);
}

void
qs_go_document_mark_kept (QsGoDocument *self, QsLibraryLink link, guint64 n_edits)
{
  g_return_if_fail (QS_IS_GO_DOCUMENT (self));

  self->origin.link = link;
  self->is_kept = n_edits == self->n_edits;
  if (self->origin.file == NULL)
    forget_edits (self, n_edits);
}
