/* The exercises, and the teacher's objections. */
#include "qs-dialog.h"
#include "qs-exercise-window.h"
#include "qs-go-guessing.h"
#include "qs-go-lessons.h"
#include "qs-go-problems.h"
#include "qs-go-retrying.h"
#include "qs-go-words.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

/* Takes over @exercise. If there is none, it says @why_not. */
static void
study (QsWindow *self, const char *title, QsGoExercise *exercise, const char *why_not)
{
  if (exercise == NULL) {
    adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->go_bin));
    qs_go_page_say (self->go_page, why_not);
    return;
  }
  qs_window_stop_clocks (self);
  qs_dialog_present (qs_exercise_window_new (GTK_WINDOW (self), self->settings, title, exercise));
  g_object_unref (exercise);
}

static void
learn_rules_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (QsCollection) lessons = qs_go_lessons_new ();

  study (self, _ ("Learn the Rules"), qs_go_problems_new (lessons), NULL);
}

static void
solve_problems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  study (self, _ ("Problems"), qs_go_problems_new (qs_go_document_get_collection (self->document)),
         _ ("This needs a file of problems that has their answers"));
}

static void
guess_moves_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  study (self, _ ("Guess the Move"), qs_go_guessing_new (qs_go_document_get_game (self->document)),
         _ ("First open a record that has moves"));
}

/* A saved game has only its names to tell who the person was. */
static QsGoColor
find_person (QsWindow *self)
{
  const QsGoNode *root = qs_go_game_get_root (qs_go_document_get_game (self->document));
  QsGoPlayers seated = qs_go_match_get_seating (qs_go_document_get_match (self->document)).players;
  QsGoPlayers named = { qs_go_player_from_name (qs_go_node_get (root, "PB")),
                        qs_go_player_from_name (qs_go_node_get (root, "PW")) };

  return qs_go_players_find_lone_person (qs_go_players_include_engine (seated) ? seated : named);
}

static void
retry_mistakes_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  study (self, _ ("Retry My Mistakes"),
         qs_go_retrying_new (qs_go_document_get_game (self->document), find_person (self),
                             self->settings),
         _ ("No mistakes are known. Review the game first"));
}

/* Teaching games */

static void
take_back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  QsGoMatch *match = qs_go_document_get_match (self->document);

  if (qs_go_teacher_get_objection (qs_go_page_get_teacher (self->go_page)) == NULL)
    return;
  qs_go_match_undo (match);
  qs_go_match_resume (match);
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_match_resume (qs_go_document_get_match (QS_WINDOW (self)->document));
}

void
qs_window_show_objection (QsWindow *self, QsGoTeacher *teacher)
{
  const QsGoObjection *objection = qs_go_teacher_get_objection (teacher);

  if (objection == NULL) {
    qs_notice_bar_hide (self->notices, QS_NOTICE_TEACHER);
    return;
  }

  int height = qs_go_game_get_setup (qs_go_document_get_game (self->document))->height;
  g_autofree char *better = qs_go_words_for_move (objection->better, height);
  g_autofree char *words = g_strdup_printf (
      _ ("That move loses %.1f points: the numbered stones show what may follow. Better: %s."),
      objection->loss, better);

  qs_notice_bar_show (self->notices, QS_NOTICE_TEACHER, words, _ ("Take It Back"), "win.take-back");
  qs_notice_bar_add_button (self->notices, QS_NOTICE_TEACHER, _ ("Play On"), "win.play-on");
}

void
qs_window_init_learning (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "learn-rules", .activate = learn_rules_cb },
    { .name = "solve-problems", .activate = solve_problems_cb },
    { .name = "guess-moves", .activate = guess_moves_cb },
    { .name = "retry-mistakes", .activate = retry_mistakes_cb },
    { .name = "take-back", .activate = take_back_cb },
    { .name = "play-on", .activate = play_on_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
