#include "qs-go-vignette.h"

#include "qs-canvas.h"
#include "qs-go-backdrop.h"
#include "qs-go-game.h"
#include "qs-go-painter.h"

struct _QsGoVignette {
  GtkWidget parent_instance;

  QsGoGame *game;
  QsGoPainter *painter;
};

G_DEFINE_FINAL_TYPE (QsGoVignette, qs_go_vignette, GTK_TYPE_WIDGET)

enum {
  PROP_RECORD = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
qs_go_vignette_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsGoVignette *self = QS_GO_VIGNETTE (widget);

  if (self->game == NULL)
    return;

  const QsGoBoard *board = qs_go_game_get_board (self->game);
  g_autoptr (QsGoMarkup) markup = qs_go_markup_new (qs_go_game_get_node (self->game), board);
  QsGoScene scene = { .board = board, .markup = markup };
  QsBoardShape shape = qs_go_backdrop_get_shape (board, qs_go_board_get_bounds (board), FALSE);
  QsBoardLayout layout = qs_canvas_fit_board (widget, shape);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  qs_go_painter_draw (self->painter, cr, &scene, &layout, &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
set_record (QsGoVignette *self, const char *record)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (record, NULL);

  g_clear_object (&self->game);
  self->game = qs_go_game_new_for_record (collection, 0);
  qs_go_game_go_to_depth (self->game, G_MAXUINT);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
qs_go_vignette_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RECORD)
    set_record (QS_GO_VIGNETTE (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_vignette_finalize (GObject *object)
{
  QsGoVignette *self = QS_GO_VIGNETTE (object);

  g_clear_object (&self->game);
  qs_go_painter_free (self->painter);

  G_OBJECT_CLASS (qs_go_vignette_parent_class)->finalize (object);
}

static void
qs_go_vignette_class_init (QsGoVignetteClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = qs_go_vignette_set_property;
  object_class->finalize = qs_go_vignette_finalize;
  widget_class->snapshot = qs_go_vignette_snapshot;

  properties[PROP_RECORD] =
      g_param_spec_string ("record", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "vignette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qs_go_vignette_init (QsGoVignette *self)
{
  self->painter = qs_go_painter_new ();
  qs_canvas_follow_style (GTK_WIDGET (self));
}
