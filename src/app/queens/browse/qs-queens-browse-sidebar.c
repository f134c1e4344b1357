#include "qs-queens-browse-sidebar.h"

#include "config.h"
#include "qs-button.h"
#include "qs-notifier.h"
#include "qs-prompt.h"
#include "qs-queens-browse-words.h"
#include "qs-queens-class-view.h"
#include "qs-queens-gallery.h"
#include "qs-spin.h"

#include <glib/gi18n.h>

struct _QsQueensBrowseSidebar {
  GtkBox parent_instance;

  QsQueensModel *model;
  gboolean shows_symmetry;
  gboolean shows_heat_map;

  GtkButton *pause_button;
  QsQueensGallery *gallery;
  QsQueensClassView *class_view;
};

G_DEFINE_FINAL_TYPE (QsQueensBrowseSidebar, qs_queens_browse_sidebar, GTK_TYPE_BOX)

enum {
  PROP_MODEL = 1,
  PROP_SHOWS_SYMMETRY,
  PROP_SHOWS_HEAT_MAP,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  INDEX_REQUESTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* For the template's bindings */

static char *
describe_total (QsQueensBrowseSidebar *self, guint total, gboolean distinct, gboolean complete)
{
  return qs_queens_words_for_total (total, distinct, complete);
}

static gboolean
is_unfinished (QsQueensBrowseSidebar *self, double progress)
{
  return progress < 1;
}

static gboolean
has_pins (QsQueensBrowseSidebar *self, const QsQueensSet *pins)
{
  return !qs_queens_set_is_empty (pins);
}

static char *
describe_pins (QsQueensBrowseSidebar *self, const QsQueensSet *pins)
{
  if (qs_queens_set_is_empty (pins))
    return g_strdup (_ ("Click a square to list the solutions through it"));

  g_autofree char *names = qs_queens_set_print (pins, _ (", "));

  return g_strdup_printf (_ ("With a queen on %s"), names);
}

static char *
choose_page (QsQueensBrowseSidebar *self, gboolean shows_symmetry)
{
  return g_strdup (shows_symmetry ? "class" : "gallery");
}

/* Controls */

static void
update_pause_button (QsQueensBrowseSidebar *self)
{
  gboolean indexing = qs_queens_model_is_indexing (self->model);

  qs_button_show_playing (self->pause_button, indexing,
                          indexing ? _ ("Pause Counting") : _ ("Resume Counting"));
}

static void
pause_clicked_cb (QsQueensBrowseSidebar *self)
{
  qs_queens_model_set_indexing (self->model, !qs_queens_model_is_indexing (self->model));
}

static void
index_requested_cb (QsQueensBrowseSidebar *self, guint index)
{
  g_signal_emit (self, signals[INDEX_REQUESTED], 0, index);
}

static guint
count_solutions (QsQueensBrowseSidebar *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->model));
}

static gboolean
check_number_cb (const char *text, gpointer user_data, GError **error)
{
  QsQueensBrowseSidebar *self = user_data;
  guint number = qs_spin_parse_whole (text);

  if (number >= 1 &&
      (number <= count_solutions (self) || !qs_queens_model_is_complete (self->model)))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("No solution has that number"));
  return FALSE;
}

static void
number_given_cb (const char *text, gpointer user_data)
{
  QsQueensBrowseSidebar *self = user_data;
  guint index = qs_spin_parse_whole (text) - 1;

  if (index < count_solutions (self))
    g_signal_emit (self, signals[INDEX_REQUESTED], 0, index);
  else if (!qs_queens_model_is_complete (self->model))
    qs_queens_model_await_index (self->model, index);
}

/* GObject */

static void
set_model (QsQueensBrowseSidebar *self, QsQueensModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  qs_queens_gallery_set_model (self->gallery, model);
  qs_queens_class_view_set_model (self->class_view, model);
  g_signal_connect_object (model, "notify::indexing", G_CALLBACK (update_pause_button), self,
                           G_CONNECT_SWAPPED);
  update_pause_button (self);
}

static void
qs_queens_browse_sidebar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensBrowseSidebar *self = QS_QUEENS_BROWSE_SIDEBAR (object);

  switch (id) {
  case PROP_MODEL:
    g_value_set_object (value, self->model);
    break;
  case PROP_SHOWS_SYMMETRY:
    g_value_set_boolean (value, self->shows_symmetry);
    break;
  case PROP_SHOWS_HEAT_MAP:
    g_value_set_boolean (value, self->shows_heat_map);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_browse_sidebar_set_property (GObject *object, guint id, const GValue *value,
                                       GParamSpec *pspec)
{
  QsQueensBrowseSidebar *self = QS_QUEENS_BROWSE_SIDEBAR (object);

  switch (id) {
  case PROP_MODEL:
    set_model (self, g_value_get_object (value));
    g_object_notify_by_pspec (object, pspec);
    break;
  case PROP_SHOWS_SYMMETRY:
    if (self->shows_symmetry != g_value_get_boolean (value)) {
      self->shows_symmetry = g_value_get_boolean (value);
      g_object_notify_by_pspec (object, pspec);
    }
    break;
  case PROP_SHOWS_HEAT_MAP:
    if (self->shows_heat_map != g_value_get_boolean (value)) {
      self->shows_heat_map = g_value_get_boolean (value);
      g_object_notify_by_pspec (object, pspec);
    }
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_browse_sidebar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_BROWSE_SIDEBAR);
  g_clear_object (&QS_QUEENS_BROWSE_SIDEBAR (object)->model);

  G_OBJECT_CLASS (qs_queens_browse_sidebar_parent_class)->dispose (object);
}

static void
qs_queens_browse_sidebar_class_init (QsQueensBrowseSidebarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_queens_browse_sidebar_get_property;
  object_class->set_property = qs_queens_browse_sidebar_set_property;
  object_class->dispose = qs_queens_browse_sidebar_dispose;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, QS_TYPE_QUEENS_MODEL, QS_PARAM_READWRITE);
  properties[PROP_SHOWS_SYMMETRY] =
      g_param_spec_boolean ("shows-symmetry", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SHOWS_HEAT_MAP] =
      g_param_spec_boolean ("shows-heat-map", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[INDEX_REQUESTED] =
      g_signal_new ("index-requested", QS_TYPE_QUEENS_BROWSE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (QS_TYPE_QUEENS_CLASS_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_GALLERY);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-browse-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, gallery);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, class_view);
  gtk_widget_class_bind_template_callback (widget_class, describe_total);
  gtk_widget_class_bind_template_callback (widget_class, is_unfinished);
  gtk_widget_class_bind_template_callback (widget_class, has_pins);
  gtk_widget_class_bind_template_callback (widget_class, describe_pins);
  gtk_widget_class_bind_template_callback (widget_class, choose_page);
  gtk_widget_class_bind_template_callback (widget_class, pause_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
}

static void
qs_queens_browse_sidebar_init (QsQueensBrowseSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_queens_browse_sidebar_ask_for_number (QsQueensBrowseSidebar *self)
{
  g_return_if_fail (QS_IS_QUEENS_BROWSE_SIDEBAR (self));

  g_autofree char *body =
      g_strdup_printf (qs_queens_model_is_complete (self->model)
                           ? _ ("The solutions are numbered from 1 to %'u.")
                           : _ ("The solutions are numbered from 1, and %'u are counted so far."),
                       count_solutions (self));
  QsPrompt prompt = {
    .heading = _ ("Go to Solution Number"),
    .body = body,
    .verb = C_ ("go to a solution", "_Go"),
    .text = "",
    .check = check_number_cb,
    .given = number_given_cb,
    .user_data = self,
  };

  qs_prompt_present (&prompt, GTK_WIDGET (self));
}

void
qs_queens_browse_sidebar_show_gallery (QsQueensBrowseSidebar *self, gboolean visible)
{
  g_return_if_fail (QS_IS_QUEENS_BROWSE_SIDEBAR (self));

  /* The gallery itself is a page of a stack, which would turn to another. */
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self->gallery)), visible);
  gtk_stack_set_vhomogeneous (GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (self->gallery))),
                              visible);
}
