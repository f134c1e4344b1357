#include "qs-go-game-finder.h"

#include "qs-cancellable.h"
#include "qs-library-words.h"
#include "qs-notifier.h"

struct _QsGoGameFinder {
  GObject parent_instance;

  QsGoLibrary *library;
  char *text;
  QsLibraryScope scope;
  QsLibraryOrder order;

  GCancellable *cancellable;
  QsGoPlaceList *games;
  gboolean lists_all;
  char *failure;
};

G_DEFINE_FINAL_TYPE (QsGoGameFinder, qs_go_game_finder, G_TYPE_OBJECT)

enum {
  PROP_TEXT = 1,
  PROP_SCOPE,
  PROP_ORDER,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  ANSWERED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
  QsLibraryQuery query;
  char *words;
  GArray *places;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  g_free (question->words);
  g_array_unref (question->places);
  g_free (question);
}

static gboolean
find (QsLibrary *library, gpointer data, GError **error)
{
  Question *question = data;
  g_autoptr (GArray) ids = qs_library_query_run (&question->query, library, error);

  for (guint i = 0; ids != NULL && i < ids->len; i++) {
    QsGoPlace place = { .game = g_array_index (ids, gint64, i), .depth = QS_GO_WHOLE_GAME };

    g_array_append_val (question->places, place);
  }
  return ids != NULL;
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Question *question = qs_go_library_get_job_data (result);
  g_autoptr (GError) error = NULL;

  qs_go_library_run_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoGameFinder *self = user_data;

  g_free (self->failure);
  self->failure = error != NULL ? g_strdup (error->message) : NULL;
  self->lists_all = question->query.scope == QS_LIBRARY_ALL_GAMES && question->words[0] == '\0';
  qs_go_place_list_fill (self->games, question->places);
  g_signal_emit (self, signals[ANSWERED], 0);
}

void
qs_go_game_finder_refresh (QsGoGameFinder *self)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_READS,
    .run = find,
    .free_data = free_question,
  };

  g_return_if_fail (QS_IS_GO_GAME_FINDER (self));

  Question *question = g_new (Question, 1);

  question->words = qs_library_words_parse (self->text != NULL ? self->text : "");
  question->query =
      (QsLibraryQuery){ .words = question->words, .scope = self->scope, .order = self->order };
  question->places = qs_go_place_array_new ();

  qs_cancellable_renew (&self->cancellable);
  qs_go_library_run_async (self->library, &job, question, self->cancellable, found_cb, self);
}

/* GObject */

static void
qs_go_game_finder_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoGameFinder *self = QS_GO_GAME_FINDER (object);

  switch (id) {
  case PROP_TEXT:
    g_free (self->text);
    self->text = g_value_dup_string (value);
    break;
  case PROP_SCOPE:
    self->scope = g_value_get_uint (value);
    break;
  case PROP_ORDER:
    self->order = g_value_get_uint (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
  qs_go_game_finder_refresh (self);
}

static void
qs_go_game_finder_finalize (GObject *object)
{
  QsGoGameFinder *self = QS_GO_GAME_FINDER (object);

  qs_cancellable_clear (&self->cancellable);
  g_object_unref (self->games);
  g_object_unref (self->library);
  g_free (self->text);
  g_free (self->failure);

  G_OBJECT_CLASS (qs_go_game_finder_parent_class)->finalize (object);
}

static void
qs_go_game_finder_class_init (QsGoGameFinderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = qs_go_game_finder_set_property;
  object_class->finalize = qs_go_game_finder_finalize;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  properties[PROP_SCOPE] =
      g_param_spec_uint ("scope", NULL, NULL, 0, QS_LIBRARY_N_SCOPES - 1, 0, flags);
  properties[PROP_ORDER] =
      g_param_spec_uint ("order", NULL, NULL, 0, QS_LIBRARY_N_ORDERS - 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ANSWERED] = g_signal_new ("answered", QS_TYPE_GO_GAME_FINDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_game_finder_init (QsGoGameFinder *self)
{
  self->games = qs_go_place_list_new ();
}

QsGoGameFinder *
qs_go_game_finder_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoGameFinder *self = g_object_new (QS_TYPE_GO_GAME_FINDER, NULL);

  self->library = g_object_ref (library);
  return self;
}

QsGoPlaceList *
qs_go_game_finder_get_games (QsGoGameFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME_FINDER (self), NULL);

  return self->games;
}

const char *
qs_go_game_finder_get_failure (QsGoGameFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME_FINDER (self), NULL);

  return self->failure;
}

QsLibraryScope
qs_go_game_finder_get_scope (QsGoGameFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME_FINDER (self), QS_LIBRARY_ALL_GAMES);

  return self->scope;
}

gboolean
qs_go_game_finder_lists_all (QsGoGameFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME_FINDER (self), FALSE);

  return self->lists_all;
}
