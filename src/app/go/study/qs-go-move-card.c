#include "qs-go-move-card.h"

#include "config.h"
#include "qs-go-study-words.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>
#include <math.h>

struct _QsGoMoveCard {
  GtkBox parent_instance;

  const char *grade; /* The CSS class that it has for that, or NULL. */

  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *preview_buttons;
  GtkWidget *show_button;
  GtkWidget *keep_button;
  GtkWidget *close_button;
};

G_DEFINE_FINAL_TYPE (QsGoMoveCard, qs_go_move_card, GTK_TYPE_BOX)

/* The card takes over its texts. */
typedef struct {
  char *title;
  char *details;
  const char *grade;
  gboolean offers_better;
  gboolean is_preview;
  gboolean can_close;
} Contents;

static Contents
describe_preview (QsGoPreview *preview, int board_height)
{
  QsGoSequence shown = qs_go_preview_get_shown (preview);
  g_autofree char *first = qs_go_words_for_move (shown.points[0], board_height);

  return (Contents){
    .title = g_strdup_printf (_ ("After %s"), first),
    .details =
        g_strdup_printf (_ ("Step %d of %d"), shown.length, qs_go_preview_get_length (preview)),
    .grade = "grade-best",
    .is_preview = TRUE,
    .can_close = TRUE,
  };
}

static Contents
describe_region (QsGoAnalyst *analyst, int board_height)
{
  const QsGoRectangle *region = qs_go_analyst_get_region (analyst);
  Contents contents = { .grade = "grade-best", .can_close = TRUE };

  if (region == NULL) {
    contents.title = g_strdup (_ ("Choose a Region"));
    contents.details = g_strdup (_ ("Click two corners, or one point twice"));
    return contents;
  }

  g_autofree char *first = qs_go_words_for_move (region->top_left, board_height);
  g_autofree char *last = qs_go_words_for_move (region->bottom_right, board_height);
  g_autofree char *both =
      g_strjoin ("–", first, region->top_left != region->bottom_right ? last : NULL, NULL);
  contents.title = g_strdup_printf (_ ("Analysing Only %s"), both);
  contents.details = g_strdup (_ ("Compared with the best move of all"));
  return contents;
}

static Contents
describe_move (QsGoSession *session, int board_height)
{
  QsGoGame *game = qs_go_session_get_game (session);
  QsGoSequence line;
  float loss = qs_go_reviewer_judge_move (qs_go_session_get_reviewer (session), &line);

  if (isnan (loss))
    return (Contents){ .title = qs_go_words_for_phase (game),
                       .details = qs_go_words_for_status (game) };

  g_autofree char *better = qs_go_words_for_move (line.points[0], board_height);
  gboolean is_good = qs_go_grade_from_loss (loss) == QS_GO_GRADE_GOOD;
  return (Contents){
    .title =
        qs_go_words_for_loss (qs_go_node_get_move (qs_go_game_get_node (game)), loss, board_height),
    .details =
        is_good ? qs_go_words_for_phase (game) : g_strdup_printf (_ ("Better was %s"), better),
    .grade = qs_go_css_class_for_loss (loss),
    .offers_better = !is_good,
  };
}

static Contents
describe (QsGoSession *session)
{
  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);
  int board_height = qs_go_game_get_setup (qs_go_session_get_game (session))->height;

  if (qs_go_preview_is_active (qs_go_analyst_get_preview (analyst)))
    return describe_preview (qs_go_analyst_get_preview (analyst), board_height);
  if (qs_go_analyst_is_choosing (analyst) || qs_go_analyst_get_region (analyst) != NULL)
    return describe_region (analyst, board_height);
  return describe_move (session, board_height);
}

static void
set_grade (QsGoMoveCard *self, const char *grade)
{
  if (g_strcmp0 (grade, self->grade) == 0)
    return;
  if (self->grade != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self), self->grade);
  if (grade != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), grade);
  self->grade = grade;
}

static void
qs_go_move_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_MOVE_CARD);

  G_OBJECT_CLASS (qs_go_move_card_parent_class)->dispose (object);
}

static void
qs_go_move_card_class_init (QsGoMoveCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_move_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-move-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, title);
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, preview_buttons);
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, show_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, keep_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoMoveCard, close_button);
}

static void
qs_go_move_card_init (QsGoMoveCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_go_move_card_show (QsGoMoveCard *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_MOVE_CARD (self));

  Contents contents = describe (session);

  /* The narrator speaks of the game's moves, but knows of no preview and no region. */
  if (contents.can_close) {
    qs_label_set_and_announce (self->title, contents.title);
    qs_label_set_and_announce (self->details, contents.details);
  }
  qs_label_take_text (self->title, contents.title);
  qs_label_take_text (self->details, contents.details);
  set_grade (self, contents.grade);
  gtk_widget_set_visible (self->preview_buttons, contents.is_preview);
  gtk_widget_set_visible (self->show_button, contents.offers_better);
  gtk_widget_set_visible (self->keep_button, contents.offers_better || contents.is_preview);
  gtk_widget_set_visible (self->close_button, contents.can_close);
}
