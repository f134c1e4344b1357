#include "qs-queens-opener.h"

#include "qs-cancellable.h"
#include "qs-modal.h"
#include "qs-prompt.h"
#include "qs-queens-board-reader.h"
#include "qs-queens-design-dialog.h"
#include "qs-queens-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXAMPLE_ID "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCDD"

struct _QsQueensOpener {
  GObject parent_instance;

  GtkWidget *owner;
  QsQueensCoach *coach;
  GSettings *settings;
  QsQueensDesign *design;
  GCancellable *reading;
  char *typed_id; /* Of the board that the coach was last given, if that was typed. */
};

G_DEFINE_FINAL_TYPE (QsQueensOpener, qs_queens_opener, G_TYPE_OBJECT)

enum {
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* @typed_id may be NULL. */
static void
open_puzzle (QsQueensOpener *self, const QsQueensPuzzle *puzzle, const char *typed_id)
{
  g_free (self->typed_id);
  self->typed_id = g_strdup (typed_id);
  qs_queens_coach_open (self->coach, puzzle);
  gtk_widget_grab_focus (self->owner);
}

/* The painter */

static void
painted_cb (QsQueensOpener *self)
{
  open_puzzle (self, qs_queens_design_get_puzzle (self->design), NULL);
}

/* If the user has gone to another page meanwhile, the board waits in the painter. */
static void
check_in_painter (QsQueensOpener *self, const QsQueensPuzzle *puzzle)
{
  qs_queens_design_set_puzzle (self->design, puzzle);
  if (gtk_widget_get_mapped (self->owner))
    qs_queens_opener_paint (self);
}

/* A typed ID */

static gboolean
check_id_cb (const char *text, gpointer user_data, GError **error)
{
  QsQueensPuzzle puzzle;

  return qs_queens_read_text (&puzzle, text, strlen (text), error);
}

static void
id_given_cb (const char *text, gpointer user_data)
{
  QsQueensPuzzle puzzle;

  if (qs_queens_read_text (&puzzle, text, strlen (text), NULL))
    open_puzzle (user_data, &puzzle, text);
}

static void
ask_for_id (QsQueensOpener *self, const char *text, const char *objection)
{
  g_autofree char *body =
      g_strdup_printf (_ ("An ID looks like %s or %s."), "Q1-8-e1-h6-d8", EXAMPLE_ID);
  QsPrompt prompt = {
    .heading = _ ("Open a Puzzle by Its ID"),
    .body = body,
    .verb = _ ("_Open"),
    .text = text,
    .objection = objection,
    .check = check_id_cb,
    .given = id_given_cb,
    .user_data = self,
  };

  qs_prompt_present (&prompt, self->owner);
}

static void
refused_cb (QsQueensOpener *self, const QsQueensPuzzle *puzzle)
{
  if (self->typed_id != NULL && gtk_widget_get_mapped (self->owner))
    ask_for_id (self, self->typed_id, _ ("That board has no solution, so the ID may be mistyped"));
  else
    check_in_painter (self, puzzle);
}

/* Pasting and dropping */

static void
read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsQueensOpener *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree QsQueensReading *reading = qs_queens_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (reading == NULL)
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else if (reading->is_from_picture)
    check_in_painter (self, &reading->puzzle);
  else
    open_puzzle (self, &reading->puzzle, NULL);
}

static gboolean
dropped_cb (QsQueensOpener *self, const GValue *value)
{
  qs_queens_read_value_async (value, qs_cancellable_renew (&self->reading), read_cb, self);
  return TRUE;
}

/* GObject */

static void
qs_queens_opener_finalize (GObject *object)
{
  QsQueensOpener *self = QS_QUEENS_OPENER (object);

  qs_cancellable_clear (&self->reading);
  g_object_unref (self->coach);
  g_object_unref (self->settings);
  g_object_unref (self->design);
  g_free (self->typed_id);

  G_OBJECT_CLASS (qs_queens_opener_parent_class)->finalize (object);
}

static void
qs_queens_opener_class_init (QsQueensOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_queens_opener_finalize;

  signals[FAILED] = g_signal_new ("failed", QS_TYPE_QUEENS_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_queens_opener_init (QsQueensOpener *self)
{
  self->design = qs_queens_design_new ();
}

QsQueensOpener *
qs_queens_opener_new (GtkWidget *owner, QsQueensCoach *coach, GSettings *settings)
{
  g_return_val_if_fail (GTK_IS_WIDGET (owner), NULL);
  g_return_val_if_fail (QS_IS_QUEENS_COACH (coach), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensOpener *self = g_object_new (QS_TYPE_QUEENS_OPENER, NULL);
  GtkDropTarget *target = qs_queens_new_drop_target ();

  self->owner = owner;
  self->coach = g_object_ref (coach);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (coach, "refused", G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (owner, GTK_EVENT_CONTROLLER (target));
  return self;
}

void
qs_queens_opener_ask_for_id (QsQueensOpener *self)
{
  g_return_if_fail (QS_IS_QUEENS_OPENER (self));

  ask_for_id (self, "", NULL);
}

void
qs_queens_opener_paste (QsQueensOpener *self)
{
  g_return_if_fail (QS_IS_QUEENS_OPENER (self));

  qs_queens_read_clipboard_async (gtk_widget_get_clipboard (self->owner),
                                  qs_cancellable_renew (&self->reading), read_cb, self);
}

void
qs_queens_opener_paint (QsQueensOpener *self)
{
  g_return_if_fail (QS_IS_QUEENS_OPENER (self));

  GtkWidget *dialog = qs_queens_design_dialog_new (self->design, self->settings);

  /* A paste or a check of a board that is still under way could open a second painter. */
  qs_cancellable_clear (&self->reading);
  qs_queens_coach_cancel (self->coach);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (painted_cb), self, G_CONNECT_SWAPPED);
  qs_modal_present (dialog, self->owner);
}
