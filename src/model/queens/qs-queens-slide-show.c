#include "qs-queens-slide-show.h"

#include "qs-notifier.h"

#define SLIDE_MILLISECONDS 1400

struct _QsQueensSlideShow {
  GObject parent_instance;

  QsQueensModel *model;
  guint timer;
};

G_DEFINE_FINAL_TYPE (QsQueensSlideShow, qs_queens_slide_show, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
show_next (QsQueensSlideShow *self)
{
  guint next = qs_queens_model_get_index (self->model) + 1;

  qs_queens_model_set_index (self->model,
                             next % g_list_model_get_n_items (G_LIST_MODEL (self->model)));
}

static gboolean
timer_cb (gpointer user_data)
{
  show_next (user_data);
  return G_SOURCE_CONTINUE;
}

static void
items_changed_cb (QsQueensSlideShow *self, guint position, guint n_removed)
{
  if (n_removed > 0)
    qs_queens_slide_show_set_running (self, FALSE);
}

static void
qs_queens_slide_show_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RUNNING)
    g_value_set_boolean (value, qs_queens_slide_show_is_running (QS_QUEENS_SLIDE_SHOW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_slide_show_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_RUNNING)
    qs_queens_slide_show_set_running (QS_QUEENS_SLIDE_SHOW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_slide_show_dispose (GObject *object)
{
  QsQueensSlideShow *self = QS_QUEENS_SLIDE_SHOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (qs_queens_slide_show_parent_class)->dispose (object);
}

static void
qs_queens_slide_show_class_init (QsQueensSlideShowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_slide_show_get_property;
  object_class->set_property = qs_queens_slide_show_set_property;
  object_class->dispose = qs_queens_slide_show_dispose;

  properties[PROP_RUNNING] =
      g_param_spec_boolean ("running", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_slide_show_init (QsQueensSlideShow *self)
{
}

QsQueensSlideShow *
qs_queens_slide_show_new (QsQueensModel *model)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (model), NULL);

  QsQueensSlideShow *self = g_object_new (QS_TYPE_QUEENS_SLIDE_SHOW, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
qs_queens_slide_show_is_running (QsQueensSlideShow *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_SLIDE_SHOW (self), FALSE);

  return self->timer != 0;
}

void
qs_queens_slide_show_set_running (QsQueensSlideShow *self, gboolean running)
{
  g_return_if_fail (QS_IS_QUEENS_SLIDE_SHOW (self));

  running = running && g_list_model_get_n_items (G_LIST_MODEL (self->model)) > 0;
  if (qs_queens_slide_show_is_running (self) == running)
    return;

  if (running) {
    show_next (self);
    self->timer = g_timeout_add (SLIDE_MILLISECONDS, timer_cb, self);
  } else {
    g_clear_handle_id (&self->timer, g_source_remove);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}
