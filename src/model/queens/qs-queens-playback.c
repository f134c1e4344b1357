#include "qs-queens-playback.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-queens-listing.h"
#include "qs-queens-playback-words.h"
#include "qs-task.h"

#include <gio/gio.h>

#define DEFAULT_SIZE 8
#define LARGEST_QUICK_SIZE 8 /* To record without a thread. */

G_DEFINE_ENUM_TYPE (QsQueensMethod, qs_queens_method,
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_FORWARD, "forward"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_FEWEST_FIRST, "fewest-first"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_MIN_CONFLICTS, "min-conflicts"))

typedef struct {
  QsQueensStart start;
  guint32 seed;
} Request;

typedef struct {
  Request request;
  GPtrArray *known;
} Recording;

struct _QsQueensPlayback {
  QsPlayback parent_instance;

  Request request;
  QsQueensMethod method;
  GCancellable *thread; /* NULL unless a thread is recording. */
  GPtrArray *traces;    /* By method. */
  QsQueensReplay replay;
};

G_DEFINE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, QS_TYPE_PLAYBACK)

enum {
  PROP_SIZE = 1,
  PROP_METHOD,
  PROP_FORGETS,
  PROP_HAS_GIVENS,
  PROP_RECORDING,
  PROP_N_TESTS,
  PROP_N_PLACEMENTS,
  PROP_N_DEAD_ENDS,
  PROP_N_SOLUTIONS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static const QsQueensTrace *
get_trace (QsPlayback *playback)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (playback);

  return g_ptr_array_index (self->traces, self->method);
}

/* Recording */

static void
load_trace (QsQueensPlayback *self)
{
  self->replay = (QsQueensReplay){ 0 };
  qs_playback_load (QS_PLAYBACK (self), get_trace (QS_PLAYBACK (self))->steps->len);
}

/* Those of @known that are still right are not recorded again. */
static GPtrArray *
record_all (const Request *request, GPtrArray *known)
{
  GPtrArray *traces = g_ptr_array_new_with_free_func ((GDestroyNotify) qs_queens_trace_unref);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++) {
    QsQueensTrace *trace = known != NULL ? g_ptr_array_index (known, method) : NULL;

    if (trace != NULL && qs_queens_trace_matches (trace, &request->start, request->seed))
      g_ptr_array_add (traces, qs_queens_trace_ref (trace));
    else
      g_ptr_array_add (traces, qs_queens_trace_new (&request->start, method, request->seed));
  }
  return traces;
}

static gboolean
match_request (GPtrArray *traces, const Request *request)
{
  for (guint i = 0; i < traces->len; i++)
    if (!qs_queens_trace_matches (g_ptr_array_index (traces, i), &request->start, request->seed))
      return FALSE;
  return TRUE;
}

static void
take_traces (QsQueensPlayback *self, GPtrArray *traces)
{
  g_clear_pointer (&self->traces, g_ptr_array_unref);
  self->traces = traces;
  load_trace (self);
}

static void
recording_free (Recording *recording)
{
  g_ptr_array_unref (recording->known);
  g_free (recording);
}

static void
record_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Recording *recording = data;

  g_task_return_pointer (task, record_all (&recording->request, recording->known),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void recorded_cb (GObject *source, GAsyncResult *result, gpointer user_data);

static void
start_thread (QsQueensPlayback *self, GPtrArray *known)
{
  Recording recording = { .request = self->request, .known = g_ptr_array_ref (known) };

  self->thread = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->thread, recorded_cb, self);
  g_task_set_source_tag (task, start_thread);
  g_task_set_task_data (task, g_memdup2 (&recording, sizeof recording),
                        (GDestroyNotify) recording_free);
  qs_task_run_in_background (task, record_in_thread);
}

static void
recorded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsQueensPlayback *self = user_data;
  g_autoptr (GPtrArray) traces = g_task_propagate_pointer (G_TASK (result), NULL);

  /* After a cancellation, @self is gone. */
  if (traces == NULL)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  g_clear_object (&self->thread);
  if (match_request (traces, &self->request))
    take_traces (self, g_steal_pointer (&traces));
  else if (!match_request (self->traces, &self->request))
    start_thread (self, traces);
  qs_notifier_end_operation (notifier);
}

/* One thread runs at a time, and the latest request waits for it. */
static void
record (QsQueensPlayback *self, Request request)
{
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->request = request;
  if (request.start.size <= LARGEST_QUICK_SIZE)
    take_traces (self, record_all (&request, self->traces));
  else if (self->thread == NULL)
    start_thread (self, self->traces);
  qs_notifier_end_operation (notifier);
}

static void
set_forgets (QsQueensPlayback *self, gboolean forgets)
{
  Request request = self->request;

  request.start.forgets = forgets;
  if (forgets != self->request.start.forgets)
    record (self, request);
}

/* QsPlayback */

static QsStep
qs_queens_playback_get_step (QsPlayback *playback, guint index)
{
  const QsQueensStep *step = qs_queens_trace_get_step (get_trace (playback), index);

  return (QsStep){
    .kind = step->kind,
    .depth = step->depth,
    .is_detail = qs_queens_step_is_in_check (step),
    .raises_question = step->kind == QS_QUEENS_STEP_TEST,
  };
}

static QsListing *
qs_queens_playback_dup_listing (QsPlayback *playback, QsLanguage language)
{
  const QsQueensTrace *trace = get_trace (playback);

  return qs_queens_listing_new (&trace->start, trace->method, language);
}

static const QsCallTree *
qs_queens_playback_get_tree (QsPlayback *playback)
{
  return get_trace (playback)->tree;
}

static void
qs_queens_playback_seek (QsPlayback *playback, guint position)
{
  qs_queens_trace_seek (get_trace (playback), &QS_QUEENS_PLAYBACK (playback)->replay, position);
}

static char *
qs_queens_playback_narrate (QsPlayback *playback)
{
  return qs_queens_words_for_step (get_trace (playback), &QS_QUEENS_PLAYBACK (playback)->replay);
}

static QsFrame
qs_queens_playback_get_frame (QsPlayback *playback, guint index)
{
  return qs_queens_words_for_frame (get_trace (playback), &QS_QUEENS_PLAYBACK (playback)->replay,
                                    (int) index);
}

static void
qs_queens_playback_show_memory (QsPlayback *playback, QsMemory *memory)
{
  qs_queens_words_for_memory (get_trace (playback), &QS_QUEENS_PLAYBACK (playback)->replay, memory);
}

static QsQuizQuestion
qs_queens_playback_ask (QsPlayback *playback)
{
  guint verdict =
      qs_playback_find_stop (playback, qs_playback_get_position (playback), QS_STRIDE_OVER, 1);
  QsQuizQuestion question =
      qs_queens_words_for_question (qs_queens_trace_get_step (get_trace (playback), verdict - 1));

  question.revealing_position = verdict;
  return question;
}

/* GObject */

static void
qs_queens_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->request.start.size);
    break;
  case PROP_METHOD:
    g_value_set_enum (value, self->method);
    break;
  case PROP_FORGETS:
    g_value_set_boolean (value, self->request.start.forgets);
    break;
  case PROP_HAS_GIVENS:
    g_value_set_boolean (value, !qs_queens_set_is_empty (&self->request.start.givens));
    break;
  case PROP_RECORDING:
    g_value_set_boolean (value,
                         self->traces != NULL && !match_request (self->traces, &self->request));
    break;
  case PROP_N_TESTS:
    g_value_set_uint (value, self->replay.effort.tests);
    break;
  case PROP_N_PLACEMENTS:
    g_value_set_uint (value, self->replay.effort.placements);
    break;
  case PROP_N_DEAD_ENDS:
    g_value_set_uint (value, self->replay.effort.dead_ends);
    break;
  case PROP_N_SOLUTIONS:
    g_value_set_uint (value, self->replay.effort.solutions);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  switch (id) {
  case PROP_SIZE:
    qs_queens_playback_set_size (self, g_value_get_int (value));
    break;
  case PROP_METHOD:
    qs_queens_playback_set_method (self, g_value_get_enum (value));
    break;
  case PROP_FORGETS:
    set_forgets (self, g_value_get_boolean (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_playback_constructed (GObject *object)
{
  G_OBJECT_CLASS (qs_queens_playback_parent_class)->constructed (object);

  record (QS_QUEENS_PLAYBACK (object), QS_QUEENS_PLAYBACK (object)->request);
}

static void
qs_queens_playback_finalize (GObject *object)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  qs_cancellable_clear (&self->thread);
  g_ptr_array_unref (self->traces);

  G_OBJECT_CLASS (qs_queens_playback_parent_class)->finalize (object);
}

static GParamSpec *
new_count_property (const char *name)
{
  return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
}

static void
qs_queens_playback_class_init (QsQueensPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsPlaybackClass *playback_class = QS_PLAYBACK_CLASS (klass);

  object_class->get_property = qs_queens_playback_get_property;
  object_class->set_property = qs_queens_playback_set_property;
  object_class->constructed = qs_queens_playback_constructed;
  object_class->finalize = qs_queens_playback_finalize;

  playback_class->get_step = qs_queens_playback_get_step;
  playback_class->dup_listing = qs_queens_playback_dup_listing;
  playback_class->get_tree = qs_queens_playback_get_tree;
  playback_class->seek = qs_queens_playback_seek;
  playback_class->narrate = qs_queens_playback_narrate;
  playback_class->get_frame = qs_queens_playback_get_frame;
  playback_class->show_memory = qs_queens_playback_show_memory;
  playback_class->ask = qs_queens_playback_ask;

  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, QS_QUEENS_MIN_WATCHED_SIZE, QS_QUEENS_MAX_WATCHED_SIZE,
                        DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_METHOD] = g_param_spec_enum ("method", NULL, NULL, QS_TYPE_QUEENS_METHOD,
                                               QS_QUEENS_METHOD_PLAIN, QS_PARAM_READWRITE);
  properties[PROP_FORGETS] =
      g_param_spec_boolean ("forgets", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_HAS_GIVENS] =
      g_param_spec_boolean ("has-givens", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_RECORDING] =
      g_param_spec_boolean ("recording", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_N_TESTS] = new_count_property ("n-tests");
  properties[PROP_N_PLACEMENTS] = new_count_property ("n-placements");
  properties[PROP_N_DEAD_ENDS] = new_count_property ("n-dead-ends");
  properties[PROP_N_SOLUTIONS] = new_count_property ("n-solutions");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_playback_init (QsQueensPlayback *self)
{
  self->request.start.size = DEFAULT_SIZE;
}

QsQueensPlayback *
qs_queens_playback_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_PLAYBACK, NULL);
}

void
qs_queens_playback_set_size (QsQueensPlayback *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));
  g_return_if_fail (size >= QS_QUEENS_MIN_WATCHED_SIZE && size <= QS_QUEENS_MAX_WATCHED_SIZE);

  Request request = self->request;

  request.start = (QsQueensStart){ .size = size, .forgets = request.start.forgets };
  if (size != self->request.start.size)
    record (self, request);
}

void
qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));
  g_return_if_fail (method < QS_QUEENS_N_METHODS);

  if (self->method == method)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  self->method = method;
  load_trace (self);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_playback_toggle_given (QsQueensPlayback *self, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  Request request = self->request;
  QsQueensSet attacked = qs_queens_set_of_lines (square, request.start.size);
  gboolean was_given = qs_queens_set_has (&request.start.givens, square);

  /* The board that is in sight may still be a larger one. */
  if (MAX (square.row, square.column) >= request.start.size)
    return;

  qs_queens_set_subtract (&request.start.givens, &attacked);
  qs_queens_set_put (&request.start.givens, square, !was_given);
  record (self, request);
}

void
qs_queens_playback_clear_givens (QsQueensPlayback *self)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  Request request = self->request;

  request.start.givens = (QsQueensSet){ 0 };
  record (self, request);
}

void
qs_queens_playback_reshuffle (QsQueensPlayback *self)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  Request request = self->request;

  request.seed++;
  record (self, request);
}

const QsQueensTrace *
qs_queens_playback_get_trace (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);

  return get_trace (QS_PLAYBACK (self));
}

const QsQueensTrace *
qs_queens_playback_get_trace_of (QsQueensPlayback *self, QsQueensMethod method)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);
  g_return_val_if_fail (method < QS_QUEENS_N_METHODS, NULL);

  return g_ptr_array_index (self->traces, method);
}

const QsQueensReplay *
qs_queens_playback_get_replay (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);

  return &self->replay;
}
