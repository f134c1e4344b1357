#include "qs-call-tree-painter.h"

#include <math.h>

/* In text heights. */
#define LABEL_HEIGHT 1.4
#define LABEL_PITCH 1.6
#define DOT_PITCH 0.3
#define DOT_RADIUS 0.17

#define LEAST_WIDTH 1.5 /* A narrower subtree is one line. */

#define EXPORT_TEXT_HEIGHT 11
#define MAX_EXPORT_WIDTH 14400 /* The widest page that readers of PDF accept. */
#define MAX_EXPORT_HEIGHT 4000

typedef struct {
  const QsCallTreeScene *scene;
  guint newest;
  guint current;
  guint index;
} Walk;

typedef struct {
  guint32 line, text, node, current, found;
} Palette;

static const QsCall *
get_call (const Walk *walk, guint index)
{
  return qs_call_tree_get (walk->scene->tree, index);
}

static Walk
begin_walk (const QsCallTreeScene *scene)
{
  return (Walk){
    .scene = scene,
    .newest = qs_call_tree_find_newest (scene->tree, scene->position),
    .current = qs_call_tree_find_current (scene->tree, scene->position),
  };
}

/* The left and right ends of those of its leaves that exist by now, as far as they are in sight. */
static double
find_left (const Walk *walk, guint index)
{
  return MAX (get_call (walk, index)->first_leaf * walk->scene->pitch - walk->scene->scroll.x, 0);
}

static double
find_right (const Walk *walk, guint index)
{
  guint last = MIN (get_call (walk, index)->last_leaf, get_call (walk, walk->newest)->first_leaf);

  return MIN ((last + 1) * walk->scene->pitch - walk->scene->scroll.x, walk->scene->width);
}

static double
measure_room (const Walk *walk, guint index)
{
  return find_right (walk, index) - find_left (walk, index);
}

static double
locate_level (const QsCallTreeScene *scene, int depth)
{
  return scene->text_height + depth * scene->level - scene->scroll.y;
}

static QsSpot
locate (const Walk *walk, guint index)
{
  return (QsSpot){ .x = (find_left (walk, index) + find_right (walk, index)) / 2,
                   .y = locate_level (walk->scene, get_call (walk, index)->depth) };
}

static gboolean
is_under_way (const Walk *walk, guint index)
{
  return index <= walk->current && walk->current < get_call (walk, index)->end;
}

static QsOutcome
get_outcome (const Walk *walk, guint index)
{
  const QsCall *call = get_call (walk, index);

  return call->last_position <= walk->scene->position ? call->outcome : QS_OUTCOME_NONE;
}

static gboolean
is_collapsed (const Walk *walk, guint index)
{
  return measure_room (walk, index) < LEAST_WIDTH && !is_under_way (walk, index);
}

static gboolean
is_drawn (const Walk *walk, guint index)
{
  double room = measure_room (walk, index);

  if (get_outcome (walk, index) == QS_OUTCOME_REJECTED && index != walk->current)
    return room >= DOT_PITCH * walk->scene->text_height;
  return room > 0;
}

/* Goes on to the next node that is drawn. Returns FALSE if there is none. */
static gboolean
walk_on (Walk *walk)
{
  walk->index =
      is_collapsed (walk, walk->index) ? get_call (walk, walk->index)->end : walk->index + 1;
  while (walk->index <= walk->newest && !is_drawn (walk, walk->index))
    walk->index = get_call (walk, walk->index)->end;
  return walk->index <= walk->newest;
}

static void
add_branch (cairo_t *cr, const Walk *walk, guint index)
{
  QsSpot from = locate (walk, get_call (walk, index)->parent);
  QsSpot to = locate (walk, index);

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  if (is_collapsed (walk, index))
    cairo_line_to (cr, to.x, locate_level (walk->scene, get_call (walk, index)->deepest));
}

static void
draw_branches (cairo_t *cr, Walk walk, const Palette *palette)
{
  double unit = walk.scene->text_height / 12;

  cairo_set_line_width (cr, unit);
  while (walk_on (&walk)) {
    QsOutcome outcome = get_outcome (&walk, walk.index);

    add_branch (cr, &walk, walk.index);
    qs_paint_set_color (cr, outcome == QS_OUTCOME_FOUND ? palette->found : palette->line,
                        outcome == QS_OUTCOME_REJECTED ? 0.35 : 1);
    cairo_stroke (cr);
  }

  for (guint index = walk.current; index > 0; index = get_call (&walk, index)->parent)
    if (is_drawn (&walk, index))
      add_branch (cr, &walk, index);
  qs_paint_set_color (cr, palette->current, 1);
  cairo_set_line_width (cr, 2 * unit);
  cairo_stroke (cr);
}

static gboolean
has_label (const Walk *walk, guint index)
{
  const QsCallTreeScene *scene = walk->scene;

  return get_call (walk, index)->label[0] != '\0' &&
         scene->level >= LABEL_HEIGHT * scene->text_height &&
         measure_room (walk, index) >= LABEL_PITCH * scene->text_height;
}

static void
draw_label (cairo_t *cr, const Walk *walk, PangoLayout *text, guint32 fill, guint32 ink)
{
  QsSpot centre = locate (walk, walk->index);
  double text_height = walk->scene->text_height;
  double width = MIN (measure_room (walk, walk->index) - 1, 2.4 * text_height);
  double reach = MAX (width - LABEL_HEIGHT * text_height, 0) / 2;

  cairo_move_to (cr, centre.x - reach, centre.y);
  cairo_line_to (cr, centre.x + reach, centre.y);
  cairo_set_line_width (cr, LABEL_HEIGHT * text_height);
  qs_paint_set_color (cr, fill, 1);
  cairo_stroke (cr);

  qs_paint_set_color (cr, ink, 1);
  qs_paint_text_within (cr, text, get_call (walk, walk->index)->label, centre, width - 2);
}

static void
draw_node (cairo_t *cr, const Walk *walk, PangoLayout *text, const Palette *palette, gboolean dark)
{
  QsOutcome outcome = get_outcome (walk, walk->index);
  guint32 color = palette->line;
  guint32 ink = dark ? 0x1e1e1e : 0xffffff;
  /* When the program has ended, the root is still the current node. */
  gboolean has_ended =
      walk->current == 0 && get_call (walk, 0)->last_position <= walk->scene->position;

  if (outcome == QS_OUTCOME_FOUND)
    color = palette->found;
  else if (outcome == QS_OUTCOME_REJECTED)
    color = dark ? 0xff7b63 : 0xc01c28;
  else if (is_under_way (walk, walk->index) && !has_ended)
    color = palette->current;

  if (!has_label (walk, walk->index)) {
    qs_paint_circle (cr, locate (walk, walk->index), DOT_RADIUS * walk->scene->text_height);
    qs_paint_set_color (cr, color, 1);
    cairo_fill (cr);
  } else if (outcome == QS_OUTCOME_REJECTED && walk->index != walk->current) {
    draw_label (cr, walk, text, dark ? 0x4a3534 : 0xfbe9e9, color);
  } else if (color == palette->line) {
    draw_label (cr, walk, text, palette->node, palette->text);
  } else {
    draw_label (cr, walk, text, color, ink);
  }
}

/* They stay in sight even within a subtree that is one line. */
static void
draw_finds (cairo_t *cr, const Walk *walk, const Palette *palette)
{
  for (guint index = walk->index; index < MIN (get_call (walk, walk->index)->end, walk->newest + 1);
       index++) {
    if (get_outcome (walk, index) == QS_OUTCOME_FOUND) {
      qs_paint_circle (cr, locate (walk, index), DOT_RADIUS * walk->scene->text_height);
      qs_paint_set_color (cr, palette->found, 1);
      cairo_fill (cr);
    }
  }
}

void
qs_call_tree_scene_draw (const QsCallTreeScene *self, cairo_t *cr, const QsBoardStyle *style)
{
  static const Palette light = {
    .line = 0x85858f, .text = 0x241f31, .node = 0xe3e3e8, .current = 0x1c71d8, .found = 0x1a8450
  };
  static const Palette dark = {
    .line = 0x9a9aa6, .text = 0xffffff, .node = 0x55555e, .current = 0x78aeed, .found = 0x57e389
  };
  const Palette *palette = style->dark ? &dark : &light;
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, self->text_height, PANGO_WEIGHT_NORMAL);
  Walk walk = begin_walk (self);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_branches (cr, walk, palette);
  do {
    if (is_collapsed (&walk, walk.index))
      draw_finds (cr, &walk, palette);
    else if (measure_room (&walk, walk.index) >= DOT_PITCH * self->text_height ||
             is_under_way (&walk, walk.index) ||
             get_outcome (&walk, walk.index) == QS_OUTCOME_FOUND)
      draw_node (cr, &walk, text, palette, style->dark);
  } while (walk_on (&walk));
}

QsSpot
qs_call_tree_scene_measure (const QsCallTreeScene *self)
{
  const QsCall *newest =
      qs_call_tree_get (self->tree, qs_call_tree_find_newest (self->tree, self->position));

  return (QsSpot){ .x = (newest->first_leaf + 1) * self->pitch,
                   .y = qs_call_tree_get (self->tree, 0)->deepest * self->level +
                        2 * self->text_height };
}

gboolean
qs_call_tree_scene_pick (const QsCallTreeScene *self, QsSpot spot, guint *index)
{
  Walk walk = begin_walk (self);
  double nearest = LABEL_HEIGHT * self->text_height;
  gboolean found = FALSE;

  do {
    QsSpot centre = locate (&walk, walk.index);
    double distance = hypot (centre.x - spot.x, centre.y - spot.y);

    if (distance < nearest) {
      nearest = distance;
      *index = walk.index;
      found = TRUE;
    }
  } while (walk_on (&walk));
  return found;
}

GBytes *
qs_call_tree_export (const QsCallTree *tree, guint position, QsExportFormat format, GError **error)
{
  QsCallTreeScene scene = {
    .tree = tree, .position = position, .text_height = EXPORT_TEXT_HEIGHT, .pitch = 1
  };
  double margin = 2 * EXPORT_TEXT_HEIGHT;
  int n_levels = MAX (qs_call_tree_get (tree, 0)->deepest, 1);

  scene.pitch = MIN (QS_TREE_ROOMY_PITCH * EXPORT_TEXT_HEIGHT * 1.2,
                     (MAX_EXPORT_WIDTH - 2 * margin) / qs_call_tree_scene_measure (&scene).x);
  scene.level =
      MIN (2 * QS_TREE_ROOMY_LEVEL * EXPORT_TEXT_HEIGHT, (double) MAX_EXPORT_HEIGHT / n_levels);
  scene.width = qs_call_tree_scene_measure (&scene).x;
  scene.height = qs_call_tree_scene_measure (&scene).y;

  cairo_t *cr =
      qs_export_begin (format, floor (scene.width + 2 * margin), ceil (scene.height + 2 * margin));
  qs_paint_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  cairo_translate (cr, margin, margin);
  qs_call_tree_scene_draw (&scene, cr, &(QsBoardStyle){ .font_family = QS_EXPORT_FONT });
  return qs_export_end (cr, error);
}
