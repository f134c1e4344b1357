#include "qs-call-tree-view.h"

#include "qs-call-tree-painter.h"
#include "qs-canvas.h"
#include "qs-compat.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_PER_NOTCH 1.6
#define MAX_ZOOM 2.6
#define MIN_LEVEL_HEIGHT 1.5 /* In text heights. */
#define MAX_LEVEL_HEIGHT 3.5
#define PLACEHOLDER_TEXT_HEIGHT 13
#define DRAG_THRESHOLD 4 /* In pixels. */

struct _QsCallTreeView {
  GtkWidget parent_instance;

  QsPlayback *playback;
  double zoom;                   /* At 1 every node has its label, and at 0 the whole tree fits. */
  gboolean follows;              /* It scrolls to the current call. */
  gboolean is_whole_for_the_end; /* The end of the playback zoomed it out, and not the user. */
  QsSpot scroll;
  QsSpot scroll_before_drag;
};

G_DEFINE_FINAL_TYPE (QsCallTreeView, qs_call_tree_view, GTK_TYPE_WIDGET)

static double
get_text_height (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return pango_units_to_double (pango_font_description_get_size (font));
}

/* The least change of @scroll that shows from @start to @end within @room. */
static double
scroll_to_show (double scroll, double start, double end, double room)
{
  return MIN (MAX (scroll, end - room), start);
}

static void
scroll_to_current (QsCallTreeScene *scene)
{
  const QsCall *current =
      qs_call_tree_get (scene->tree, qs_call_tree_find_current (scene->tree, scene->position));
  const QsCall *newest =
      qs_call_tree_get (scene->tree, qs_call_tree_find_newest (scene->tree, scene->position));
  double x = MIN (current->last_leaf, newest->first_leaf) * scene->pitch;
  double y = current->depth * scene->level;

  scene->scroll.x =
      scroll_to_show (scene->scroll.x, x - scene->width / 2, x + scene->pitch, scene->width);
  scene->scroll.y = scroll_to_show (scene->scroll.y, y - scene->level,
                                    y + scene->level + 2 * scene->text_height, scene->height);
}

/* In logical pixels. */
static QsCallTreeScene
find_scene (QsCallTreeView *self)
{
  QsCallTreeScene scene = {
    .tree = qs_playback_get_tree (self->playback),
    .position = qs_playback_get_position (self->playback),
    .width = MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
    .height = gtk_widget_get_height (GTK_WIDGET (self)),
    .text_height = get_text_height (GTK_WIDGET (self)),
    .pitch = 1,
    .scroll = self->scroll,
  };
  double roomy_pitch = QS_TREE_ROOMY_PITCH * scene.text_height;
  double fitting_pitch =
      MIN (scene.width / qs_call_tree_scene_measure (&scene).x, MAX_ZOOM * roomy_pitch);
  double fitting_level =
      (scene.height - 2 * scene.text_height) / MAX (qs_call_tree_get (scene.tree, 0)->deepest, 1);

  scene.pitch = MAX (self->zoom * roomy_pitch, fitting_pitch);
  scene.level = CLAMP (fitting_level, self->zoom > 0 ? MIN_LEVEL_HEIGHT * scene.text_height : 0,
                       MAX_LEVEL_HEIGHT * scene.text_height);
  if (self->follows)
    scroll_to_current (&scene);

  QsSpot size = qs_call_tree_scene_measure (&scene);
  if (size.x < scene.width)
    scene.scroll.x = (size.x - scene.width) / 2;
  else
    scene.scroll.x = CLAMP (scene.scroll.x, 0, size.x - scene.width);
  scene.scroll.y = CLAMP (scene.scroll.y, 0, MAX (size.y - scene.height, 0));
  return scene;
}

static void
draw_placeholder (cairo_t *cr, const QsCallTreeScene *scene, const QsBoardStyle *style)
{
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, PLACEHOLDER_TEXT_HEIGHT, PANGO_WEIGHT_NORMAL);
  QsSpot middle = { .x = scene->width / 2, .y = scene->height / 2 };

  qs_paint_set_color (cr, style->dark ? 0xb0afac : 0x67666c, 1);
  qs_paint_text_within (cr, text, _ ("The tree of calls grows here. Click a node to go to it."),
                        middle, scene->width);
  middle.y += 1.5 * PLACEHOLDER_TEXT_HEIGHT;
  qs_paint_text_within (cr, text,
                        _ ("Blue is under way, green succeeded, and red was turned away."), middle,
                        scene->width);
}

static void
qs_call_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsCallTreeView *self = QS_CALL_TREE_VIEW (widget);

  if (qs_playback_get_tree (self->playback) == NULL)
    return;

  QsCallTreeScene scene = find_scene (self);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  self->scroll = scene.scroll;
  cairo_scale (cr, qs_compat_get_scale (widget), qs_compat_get_scale (widget));
  if (qs_call_tree_find_newest (scene.tree, scene.position) > 0)
    qs_call_tree_scene_draw (&scene, cr, &style);
  else
    draw_placeholder (cr, &scene, &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
follow (QsCallTreeView *self)
{
  self->follows = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* At the end there is no call to follow, so the whole tree is shown. */
static void
moved_cb (QsCallTreeView *self)
{
  gboolean is_at_end =
      qs_playback_get_position (self->playback) == qs_playback_count_steps (self->playback);

  if (is_at_end && self->zoom == 1) {
    self->zoom = 0;
    self->is_whole_for_the_end = TRUE;
  } else if (!is_at_end && self->is_whole_for_the_end) {
    self->zoom = 1;
    self->is_whole_for_the_end = FALSE;
  }
  follow (self);
}

/* The pointer */

static void
drag_begun_cb (QsCallTreeView *self)
{
  self->scroll_before_drag = self->scroll;
}

static void
dragged_cb (QsCallTreeView *self, double across, double down)
{
  if (hypot (across, down) <= DRAG_THRESHOLD)
    return;
  self->follows = FALSE;
  self->scroll =
      (QsSpot){ .x = self->scroll_before_drag.x - across, .y = self->scroll_before_drag.y - down };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_ended_cb (QsCallTreeView *self, double across, double down, GtkGestureDrag *drag)
{
  QsSpot spot = { 0 };
  guint index = 0;

  if (hypot (across, down) > DRAG_THRESHOLD || qs_playback_get_tree (self->playback) == NULL)
    return;

  QsCallTreeScene scene = find_scene (self);
  gtk_gesture_drag_get_start_point (drag, &spot.x, &spot.y);
  if (qs_call_tree_scene_pick (&scene, spot, &index))
    qs_playback_set_position (self->playback, qs_call_tree_get (scene.tree, index)->first_position);
}

/* The wheel alone is left to the panel around it. */
static gboolean
scroll_cb (QsCallTreeView *self, double across, double down, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return FALSE;
  qs_call_tree_view_zoom (self, -CLAMP (down, -1, 1));
  return TRUE;
}

static void
qs_call_tree_view_dispose (GObject *object)
{
  QsCallTreeView *self = QS_CALL_TREE_VIEW (object);

  g_clear_object (&self->playback);

  G_OBJECT_CLASS (qs_call_tree_view_parent_class)->dispose (object);
}

static void
qs_call_tree_view_class_init (QsCallTreeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_call_tree_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = qs_call_tree_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "calltree");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_call_tree_view_init (QsCallTreeView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->zoom = 1;
  self->follows = TRUE;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begun_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_call_tree_view_set_playback (QsCallTreeView *self, QsPlayback *playback)
{
  g_return_if_fail (QS_IS_CALL_TREE_VIEW (self));
  g_return_if_fail (QS_IS_PLAYBACK (playback));

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
}

void
qs_call_tree_view_zoom (QsCallTreeView *self, double notches)
{
  g_return_if_fail (QS_IS_CALL_TREE_VIEW (self));

  if (qs_playback_get_tree (self->playback) == NULL)
    return;

  QsCallTreeScene before = find_scene (self);
  double growth = pow (ZOOM_PER_NOTCH, notches);
  gboolean shows_whole = qs_call_tree_scene_measure (&before).x <= before.width + 1;

  if (notches < 0 && shows_whole)
    self->zoom = 0;
  else
    self->zoom = MIN (growth * before.pitch / (QS_TREE_ROOMY_PITCH * before.text_height), MAX_ZOOM);

  /* What is in the middle stays there. */
  self->scroll.x = (before.scroll.x + before.width / 2) * find_scene (self).pitch / before.pitch -
                   before.width / 2;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_call_tree_view_toggle_whole (QsCallTreeView *self)
{
  g_return_if_fail (QS_IS_CALL_TREE_VIEW (self));

  self->zoom = self->zoom > 0 ? 0 : 1;
  follow (self);
}
