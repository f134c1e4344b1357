#include "qs-go-transfer.h"

#include "qs-library-export.h"
#include "qs-library-query.h"
#include "qs-notifier.h"
#include "qs-online-games.h"

#include <glib/gi18n.h>

#define STATUS_MILLISECONDS 500
#define GAMES_SHOWN_AS_THEY_COME 2000 /* Later ones would only keep moving the list. */
#define PATIENCE_SECONDS 30

typedef enum {
  KIND_FILES,
  KIND_COLLECTION,
  KIND_ARCHIVE,
  KIND_ONLINE,
  KIND_EXPORT,
} Kind;

typedef struct {
  Kind kind;
  GPtrArray *files; /* For an export, its folder. */
  QsCollection *games;
  char *address; /* For a collection, its origin. */
  char *wanted;
  gboolean is_own_name;
  int pause_milliseconds;

  int n_kilobytes;
  int n_shown;
  char *user_name;
  QsGoTransferOutcome outcome;
} Request;

struct _QsGoTransfer {
  GObject parent_instance;

  QsGoLibrary *library;
  QsNotifier *notifier;
  GQueue waiting;

  Request *current; /* Its job owns it. */
  GCancellable *cancellable;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (QsGoTransfer, qs_go_transfer, G_TYPE_OBJECT)

enum {
  PROP_STATUS = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  FINISHED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static Request *
new_request (Kind kind)
{
  Request *request = g_new0 (Request, 1);

  request->kind = kind;
  request->outcome.is_export = kind == KIND_EXPORT;
  qs_library_tally_init (&request->outcome.tally);
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->files, g_ptr_array_unref);
  g_clear_pointer (&request->games, qs_collection_unref);
  g_free (request->address);
  g_free (request->wanted);
  g_free (request->user_name);
  qs_library_tally_clear (&request->outcome.tally);
  g_free (request);
}

/* In the thread */

static gboolean
add_files (const Request *request, QsLibraryImport *import, GError **error)
{
  for (guint i = 0; i < request->files->len; i++)
    if (!qs_library_import_add_file (import, request->files->pdata[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
add_collection (const Request *request, QsLibraryImport *import, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  qs_collection_to_sgf (request->games, text);

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  return qs_library_import_add_stream (import, stream, request->address, error);
}

static gboolean
fetch (Request *request, QsLibrary *library, QsLibraryImport *import, GError **error)
{
  g_autoptr (QsWeb) web = qs_web_new ((QsWebOptions){
      .pause_milliseconds = request->pause_milliseconds,
      .patience_seconds = PATIENCE_SECONDS,
      .n_kilobytes = &request->n_kilobytes,
      .cancellable = qs_library_get_cancellable (library),
  });
  QsOnlineGames online = { web, library, import, request->address };

  if (request->kind == KIND_ARCHIVE)
    return qs_online_games_fetch_archive (&online, error);
  return qs_online_games_fetch (&online, request->wanted, &request->user_name, error);
}

static gboolean
import_games (QsLibrary *library, gpointer data, GError **error)
{
  Request *request = data;
  g_autoptr (QsLibraryImport) import =
      qs_library_import_new (library, &request->outcome.tally, FALSE);
  gboolean ok = FALSE;

  if (request->kind == KIND_FILES)
    ok = add_files (request, import, error);
  else if (request->kind == KIND_COLLECTION)
    ok = add_collection (request, import, error);
  else
    ok = fetch (request, library, import, error);
  return ok && qs_library_import_flush (import, error) && qs_pattern_index_prepare (library, error);
}

static gboolean
export_games (QsLibrary *library, gpointer data, GError **error)
{
  Request *request = data;
  g_autoptr (GArray) ids = qs_library_find_games_of (library, NULL, error);

  return ids != NULL && qs_library_export (library, ids, request->files->pdata[0],
                                           &request->outcome.n_exported, error);
}

/* Taking turns */

static char *
describe_status (const Request *request)
{
  const QsLibraryTally *tally = &request->outcome.tally;
  int n_games = g_atomic_int_get (&tally->n_added) + g_atomic_int_get (&tally->n_known) +
                g_atomic_int_get (&request->outcome.n_exported);

  if (request->kind == KIND_ARCHIVE && n_games == 0)
    return g_strdup_printf (_ ("Downloading games… %d MB"),
                            g_atomic_int_get (&request->n_kilobytes) >> 10);
  return g_strdup_printf (
      "%s %d", request->kind == KIND_EXPORT ? _ ("Exporting games…") : _ ("Adding games…"),
      n_games);
}

static gboolean
update_status_cb (gpointer user_data)
{
  QsGoTransfer *self = user_data;
  int n_added = g_atomic_int_get (&self->current->outcome.tally.n_added);

  if (n_added > self->current->n_shown && self->current->n_shown < GAMES_SHOWN_AS_THEY_COME) {
    self->current->n_shown = n_added;
    qs_go_library_emit_games_changed (self->library);
  }
  qs_notifier_update (self->notifier);
  return G_SOURCE_CONTINUE;
}

static void begin_next (QsGoTransfer *self);

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoTransfer) self = user_data;
  Request *request = g_steal_pointer (&self->current);
  g_autoptr (GError) error = NULL;

  qs_go_library_run_finish (result, &error);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (request->is_own_name && request->user_name != NULL)
    qs_go_library_add_name (self->library, request->user_name);

  request->outcome.error = error;
  g_signal_emit (self, signals[FINISHED], 0, &request->outcome);
  begin_next (self);
}

static void
begin_next (QsGoTransfer *self)
{
  static const QsGoLibraryJob import = {
    .kind = QS_GO_JOB_IMPORTS,
    .run = import_games,
    .free_data = free_request,
  };
  static const QsGoLibraryJob export = {
    .kind = QS_GO_JOB_READS,
    .run = export_games,
    .free_data = free_request,
  };

  if (self->current == NULL && !g_queue_is_empty (&self->waiting)) {
    self->current = g_queue_pop_head (&self->waiting);
    self->cancellable = g_cancellable_new ();
    self->timeout = g_timeout_add (STATUS_MILLISECONDS, update_status_cb, self);
    qs_go_library_run_async (self->library, self->current->kind == KIND_EXPORT ? &export : &import,
                             self->current, self->cancellable, finished_cb, g_object_ref (self));
  }
  qs_notifier_update (self->notifier);
}

static void
enqueue (QsGoTransfer *self, Request *request)
{
  g_queue_push_tail (&self->waiting, request);
  begin_next (self);
}

/* GObject */

static void
qs_go_transfer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Request *current = QS_GO_TRANSFER (object)->current;

  if (id == PROP_STATUS)
    g_value_take_string (value, current != NULL ? describe_status (current) : NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_transfer_finalize (GObject *object)
{
  qs_notifier_free (QS_GO_TRANSFER (object)->notifier);
  g_object_unref (QS_GO_TRANSFER (object)->library);

  G_OBJECT_CLASS (qs_go_transfer_parent_class)->finalize (object);
}

static void
qs_go_transfer_class_init (QsGoTransferClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_transfer_get_property;
  object_class->finalize = qs_go_transfer_finalize;

  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[FINISHED] = g_signal_new ("finished", QS_TYPE_GO_TRANSFER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qs_go_transfer_init (QsGoTransfer *self)
{
  self->notifier = qs_notifier_new (G_OBJECT (self));
}

QsGoTransfer *
qs_go_transfer_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoTransfer *self = g_object_new (QS_TYPE_GO_TRANSFER, NULL);

  self->library = g_object_ref (library);
  return self;
}

/* Requests */

void
qs_go_transfer_add_files (QsGoTransfer *self, GPtrArray *files)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self) && files != NULL);

  Request *request = new_request (KIND_FILES);

  request->files = g_ptr_array_ref (files);
  enqueue (self, request);
}

void
qs_go_transfer_add_collection (QsGoTransfer *self, QsCollection *games, const char *origin)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self) && games != NULL && origin != NULL);

  Request *request = new_request (KIND_COLLECTION);

  request->games = qs_collection_ref (games);
  request->address = g_strdup (origin);
  enqueue (self, request);
}

void
qs_go_transfer_fetch_archive (QsGoTransfer *self)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self));

  Request *request = new_request (KIND_ARCHIVE);

  request->address =
      g_settings_get_string (qs_go_library_get_settings (self->library), "archive-address");
  enqueue (self, request);
}

void
qs_go_transfer_fetch_online (QsGoTransfer *self, const char *wanted, gboolean is_own_name)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self) && wanted != NULL);

  GSettings *settings = qs_go_library_get_settings (self->library);
  Request *request = new_request (KIND_ONLINE);

  request->address = g_settings_get_string (settings, "online-go-address");
  request->pause_milliseconds = g_settings_get_int (settings, "online-go-pause");
  request->wanted = g_strdup (wanted);
  request->is_own_name = is_own_name;
  enqueue (self, request);
}

void
qs_go_transfer_export (QsGoTransfer *self, GFile *folder)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self) && G_IS_FILE (folder));

  Request *request = new_request (KIND_EXPORT);

  request->files = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (request->files, g_object_ref (folder));
  enqueue (self, request);
}

void
qs_go_transfer_cancel (QsGoTransfer *self)
{
  g_return_if_fail (QS_IS_GO_TRANSFER (self));

  g_queue_clear_full (&self->waiting, free_request);
  g_cancellable_cancel (self->cancellable);
}
