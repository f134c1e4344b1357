#include "qs-go-stroke.h"

#include <math.h>

typedef enum {
  EFFECT_ADD_STONES,
  EFFECT_REMOVE_STONES, /* Of one colour. */
  EFFECT_ADD_MARKS,
  EFFECT_REMOVE_MARKS, /* Of one kind. */
  EFFECT_ERASE,        /* It becomes one of the next two. */
  EFFECT_ERASE_MARKUP,
  EFFECT_ERASE_STONES,
} Effect;

struct _QsGoStroke {
  QsGoGame *game;
  Effect effect;
  QsGoColor color;
  QsGoMark mark;
  gboolean numbers;

  QsGoPoint last_point;
  guint8 is_crossed[QS_GO_N_CELLS];
  gboolean has_edited;

  /* As the stroke left the game. */
  const QsGoNode *node;
  guint revision;
};

static QsGoMarkup *
dup_markup (QsGoGame *game)
{
  return qs_go_markup_new (qs_go_game_get_node (game), qs_go_game_get_board (game));
}

static void
change_mark (QsGoStroke *self, QsGoPoint point)
{
  g_autoptr (QsGoMarkup) markup = dup_markup (self->game);
  gboolean is_there = markup->marks[point] == self->mark;

  if (self->effect == EFFECT_ADD_MARKS && !is_there)
    qs_go_game_set_mark (self->game, point, self->mark,
                         qs_go_markup_get_next_label (markup, self->numbers).text);
  else if (self->effect == EFFECT_REMOVE_MARKS && is_there)
    qs_go_game_set_mark (self->game, point, QS_GO_MARK_NONE, NULL);
}

static void
erase_what_is_there (QsGoStroke *self, QsGoPoint point)
{
  if (qs_go_game_erase_markup (self->game, point)) {
    self->effect = EFFECT_ERASE_MARKUP;
  } else if (qs_go_board_has_stone (qs_go_game_get_board (self->game), point)) {
    self->effect = EFFECT_ERASE_STONES;
    qs_go_game_set_stone (self->game, point, QS_GO_EMPTY);
  }
}

static void
change_point (QsGoStroke *self, QsGoPoint point)
{
  switch (self->effect) {
  case EFFECT_ADD_STONES:
    qs_go_game_set_stone (self->game, point, self->color);
    break;
  case EFFECT_REMOVE_STONES:
    if (qs_go_board_get (qs_go_game_get_board (self->game), point) == self->color)
      qs_go_game_set_stone (self->game, point, QS_GO_EMPTY);
    break;
  case EFFECT_ADD_MARKS:
  case EFFECT_REMOVE_MARKS:
    change_mark (self, point);
    break;
  case EFFECT_ERASE:
    erase_what_is_there (self, point);
    break;
  case EFFECT_ERASE_MARKUP:
    qs_go_game_erase_markup (self->game, point);
    break;
  case EFFECT_ERASE_STONES:
    qs_go_game_set_stone (self->game, point, QS_GO_EMPTY);
    break;
  }
}

static void
cross (QsGoStroke *self, QsGoPoint point)
{
  guint revision = qs_go_game_get_revision (self->game);

  if (!self->is_crossed[point])
    change_point (self, point);
  self->is_crossed[point] = TRUE;
  self->last_point = point;
  self->node = qs_go_game_get_node (self->game);
  self->revision = qs_go_game_get_revision (self->game);
  if (self->revision == revision)
    return;

  if (self->has_edited)
    qs_go_game_join_last_edits (self->game);
  self->has_edited = TRUE;
}

static QsGoStroke *
new_stroke (QsGoGame *game, Effect effect)
{
  QsGoStroke *self = g_new0 (QsGoStroke, 1);

  self->game = game;
  self->effect = effect;
  return self;
}

QsGoStroke *
qs_go_stroke_new_for_stones (QsGoGame *game, QsGoPoint start, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  gboolean is_there = qs_go_board_get (qs_go_game_get_board (game), start) == color;
  QsGoStroke *self = new_stroke (game, is_there ? EFFECT_REMOVE_STONES : EFFECT_ADD_STONES);

  self->color = color;
  cross (self, start);
  return self;
}

QsGoStroke *
qs_go_stroke_new_for_marks (QsGoGame *game, QsGoPoint start, QsGoMark mark, gboolean numbers)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  g_autoptr (QsGoMarkup) markup = dup_markup (game);
  gboolean is_there = markup->marks[start] == mark;
  QsGoStroke *self = new_stroke (game, is_there ? EFFECT_REMOVE_MARKS : EFFECT_ADD_MARKS);

  self->mark = mark;
  self->numbers = numbers;
  cross (self, start);
  return self;
}

QsGoStroke *
qs_go_stroke_new_eraser (QsGoGame *game, QsGoPoint start)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsGoStroke *self = new_stroke (game, EFFECT_ERASE);

  cross (self, start);
  return self;
}

void
qs_go_stroke_free (QsGoStroke *self)
{
  g_free (self);
}

void
qs_go_stroke_extend (QsGoStroke *self, QsGoPoint point)
{
  g_return_if_fail (self != NULL);

  if (self->node != qs_go_game_get_node (self->game) ||
      self->revision != qs_go_game_get_revision (self->game))
    return;

  int column = qs_go_point_column (self->last_point);
  int row = qs_go_point_row (self->last_point);
  int across = qs_go_point_column (point) - column;
  int down = qs_go_point_row (point) - row;
  int n_steps = MAX (ABS (across), ABS (down));

  for (int step = 1; step <= n_steps; step++) {
    double share = (double) step / n_steps;

    cross (self,
           qs_go_point (column + (int) round (across * share), row + (int) round (down * share)));
  }
}
