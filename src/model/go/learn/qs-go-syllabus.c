#include "qs-go-syllabus.h"

#include "qs-go-problem.h"

#include <glib/gi18n.h>

static const QsGoLesson lessons[] = {
  {
      .title = N_ ("Liberties"),
      .record = "(;SZ[5]AW[cc]AB[bc][cb]CR[dc][cd];B[dc])",
      .steps = { {
          .goal = QS_GO_GOAL_ATARI,
          .target = "cc",
          .task =
              N_ ("Players take turns to put a stone on a crossing. The empty points next to a "
                  "stone, along the lines, are its liberties. The white stone has two left. You "
                  "are Black: take one away."),
      } },
      .conclusion = N_ ("One liberty is left. This is called atari."),
  },
  {
      .title = N_ ("Capture"),
      .record = "(;SZ[7]AW[cc][dc][dd][ed]AB[bc][cb][cd][db][ec][de][fd];B[ee])",
      .steps = { {
          .goal = QS_GO_GOAL_TAKE,
          .target = "cc",
          .task =
              N_ ("Stones that touch along the lines form a group, and share their liberties. Take "
                  "the last liberty of the white group, and watch each stone being checked for "
                  "one."),
      } },
      .conclusion = N_ ("No stone had a liberty, so the whole group left the board. Its stones are "
                        "your prisoners."),
      .spells_out_capture = TRUE,
  },
  {
      .title = N_ ("Territory"),
      .record = "(;SZ[5]AB[ca:cd]AW[da:de];B[ce])",
      .steps = { {
          .goal = QS_GO_GOAL_WALL_IN,
          .target = "aa",
          .task =
              N_ ("The empty points that you have walled in are your territory. Your wall still "
                  "has a gap. Close it."),
      } },
      .conclusion = N_ ("Each marked point is a point of territory, and each prisoner is worth one "
                        "too. Whoever has more points at the end wins."),
      .shows_territory = TRUE,
  },
  {
      .title = N_ ("Escape"),
      .record = "(;SZ[7]AB[dd]AW[cd][dc][ed];B[de]CR[ce][ee][df])",
      .steps = { {
          .goal = QS_GO_GOAL_SAVE,
          .target = "dd",
          .task = N_ ("Your stone is in atari. Give it more liberties."),
      } },
      .conclusion = N_ ("Together the two stones have three liberties."),
  },
  {
      .title = N_ ("Suicide"),
      .record = "(;SZ[5]AW[ba][ab][bb][de][ed][dd]AB[ce][cd][dc][ec]CR[aa][ee];B[ee])",
      .steps = { {
          .goal = QS_GO_GOAL_TAKE,
          .target = "dd",
          .task =
              N_ ("You may not play where your stone would have no liberty, unless it captures. "
                  "Try both circles: only one is allowed."),
      } },
      .conclusion =
          N_ ("The white stones were taken off first, and that gave yours its liberties."),
  },
  {
      .title = N_ ("Ko"),
      .record = "(;SZ[7]AB[cb][bc][cd]AW[cc][db][ec][dd];B[dc];W[ef];B[cc])",
      .steps = { {
                     .goal = QS_GO_GOAL_TAKE,
                     .target = "cc",
                     .task = N_ ("Capture the white stone that is in atari."),
                 },
                 {
                     .goal = QS_GO_GOAL_SAVE,
                     .target = "dc",
                     .task = N_ ("Taking back at once would repeat the position for ever, so the "
                                 "rule of ko made White play elsewhere. Now White could take back. "
                                 "Prevent it."),
                 } },
      .conclusion = N_ ("Your stones are connected, and the ko is over."),
  },
  {
      .title = N_ ("Ladders"),
      .record = "(;SZ[6]AW[cc]AB[bc][cb][db];B[cd])",
      .steps = { {
          .goal = QS_GO_GOAL_CAPTURE,
          .target = "cc",
          .task = N_ ("Put the white stone in atari from below."),
          .task_on_the_way = N_ ("White ran. Block its way with another atari, and keep doing so."),
      } },
      .conclusion = N_ ("A group in a ladder never gets a third liberty, and the edge ends the "
                        "chase."),
  },
  {
      .title = N_ ("Two Eyes"),
      .record = "(;SZ[7]AB[ab:db][da]AW[ac:ec][ea][eb];B[ba]CR[aa][ca])",
      .steps = { {
          .goal = QS_GO_GOAL_SAVE,
          .target = "ab",
          .task =
              N_ ("A point that one side has surrounded is an eye. Your group is shut in. Divide "
                  "its room into two eyes."),
      } },
      .conclusion = N_ ("White may play in neither, because each would be suicide. So a group with "
                        "two eyes can never be captured."),
  },
  {
      .title = N_ ("Dead Groups"),
      .record = "(;SZ[7]AW[dg][df:gf]AB[ce:ge][cf][cg];B[fg])",
      .steps = { {
          .goal = QS_GO_GOAL_KILL,
          .target = "df",
          .task = N_ ("Now White wants two eyes. Get there first."),
      } },
      .conclusion =
          N_ ("White can capture your stone, but is left with one eye. The group is dead, "
              "and is taken off at the end without more moves."),
  },
  {
      .title = N_ ("Seki"),
      .record = "(;SZ[7]AW[ab:fb][fa]AB[ac:gc][ga][gb][ba][da];B[ca]CR[aa][ea])",
      .steps = { {
          .goal = QS_GO_GOAL_SAVE,
          .target = "ba",
          .task = N_ ("White is about to capture your two stones on the edge. Join them."),
      } },
      .conclusion = N_ ("Whoever plays on a circle ends in atari and loses by it, so nobody does. "
                        "This is seki: both sides live, and neither has territory here."),
  },
  {
      .title = N_ ("Ending the Game"),
      .record = "(;SZ[6]AB[da:dc][cc:cf]AW[ea:ed][dd:df];B[])",
      .steps = { {
          .goal = QS_GO_GOAL_PASS,
          .task =
              N_ ("Both walls are closed, so no move gains anything. White has passed instead of "
                  "moving. Press Pass to do the same."),
      } },
      .conclusion = N_ ("Two passes in a row end the game. Then the points are counted."),
      .shows_territory = TRUE,
  },
  {
      .title = N_ ("Counting"),
      .record =
          "(;SZ[7]KM[6.5]AB[ca:cg][da:dc]AW[ea:eg][de:dg][bb];B[dd];W[];B[]TB[aa:bg]TW[fa:gg])",
      .steps = { {
                     .goal = QS_GO_GOAL_FILL,
                     .task =
                         N_ ("A point that touches both colours is nobody’s. Fill the last one."),
                 },
                 {
                     .goal = QS_GO_GOAL_PASS,
                     .task = N_ ("White has passed. The lone white stone is dead, and you need not "
                                 "capture it. End the game."),
                 } },
      .conclusion =
          N_ ("Each side has 14 points of territory. The dead white stone is your "
              "prisoner, which makes 15. White gets 6.5 points of komi for moving second, "
              "and wins by 5.5."),
  },
};

guint
qs_go_syllabus_get_length (void)
{
  return G_N_ELEMENTS (lessons);
}

const QsGoLesson *
qs_go_syllabus_get (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (lessons), NULL);

  return &lessons[index];
}

QsGoGame *
qs_go_lesson_new_game (const QsGoLesson *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (QsCollection) collection = qs_collection_restore (self->record, NULL);

  return qs_go_game_new_for_record (collection, 0);
}

char *
qs_go_lesson_dup_key (const QsGoLesson *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (QsCollection) collection = qs_collection_restore (self->record, NULL);

  return qs_go_problem_dup_key (qs_collection_get (collection, 0)->root);
}

QsGoGoal
qs_go_lesson_step_get_goal (const QsGoLessonStep *self)
{
  g_return_val_if_fail (self != NULL, (QsGoGoal){ 0 });

  return (QsGoGoal){
    .kind = self->goal,
    .target = self->target != NULL ? qs_go_point_from_sgf (self->target) : QS_GO_NO_POINT,
  };
}
