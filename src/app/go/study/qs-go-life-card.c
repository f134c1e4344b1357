#include "qs-go-life-card.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>

#define MAX_NAMED_POINTS 3

struct _QsGoLifeCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *spinner;
  GtkWidget *keep_button;
  GtkWidget *sides;
  GtkLabel *black_outcome;
  GtkLabel *white_outcome;
  GtkWidget *black_button;
  GtkWidget *white_button;
};

G_DEFINE_FINAL_TYPE (QsGoLifeCard, qs_go_life_card, GTK_TYPE_BOX)

/* Words */

static const char *
name_status (QsLifeStatus status, QsGoColor defender)
{
  switch (status) {
  case QS_LIFE_DEAD:
    return defender == QS_GO_BLACK ? _ ("Black dies") : _ ("White dies");
  case QS_LIFE_BAD_KO:
  case QS_LIFE_GOOD_KO:
    return C_ ("group", "ko");
  case QS_LIFE_SEKI:
    return C_ ("group", "seki");
  case QS_LIFE_ALIVE:
    return defender == QS_GO_BLACK ? _ ("Black lives") : _ ("White lives");
  default:
    return C_ ("group", "unclear");
  }
}

static const char *
describe_fate (const QsLifeVerdict *attacked, const QsLifeVerdict *defended)
{
  if (attacked->status == QS_LIFE_ALIVE)
    return _ ("The Group Is Alive");
  if (defended->status == QS_LIFE_DEAD)
    return _ ("The Group Is Dead");
  if (attacked->status == QS_LIFE_UNKNOWN || defended->status == QS_LIFE_UNKNOWN)
    return _ ("Its Life Is Unclear");
  if (attacked->status == QS_LIFE_SEKI)
    return _ ("It Lives, at Least in Seki");
  if (qs_life_status_is_ko (attacked->status) && qs_life_status_is_ko (defended->status))
    return _ ("A Ko Decides");
  return _ ("The Next Move Decides");
}

static const char *
describe_certainty (const QsLifeVerdict *attacked, const QsLifeVerdict *defended)
{
  if (attacked->is_proved && defended->is_proved)
    return _ ("Proved, if the stones around it are safe");
  return _ ("An opinion, not a proof");
}

static char *
describe_outcome (const QsLifeVerdict *verdict, QsGoColor first, const QsLifeScene *scene,
                  int board_height)
{
  GString *words = g_string_new (NULL);

  /* Translators: what becomes of a group if that side moves first, such as “White dies”. */
  g_string_printf (words, first == QS_GO_BLACK ? _ ("Black first: %s") : _ ("White first: %s"),
                   verdict != NULL ? name_status (verdict->status, scene->defender) : "…");
  for (int i = 0; verdict != NULL && i < MIN (verdict->n_vital_points, MAX_NAMED_POINTS); i++) {
    g_autofree char *name = qs_go_words_for_move (verdict->vital_points[i], board_height);

    g_string_append_printf (words, "%s%s", i == 0 ? " · " : " ", name);
  }
  return g_string_free (words, FALSE);
}

/* Following the reader */

static gboolean
show_side (QsGoLifeCard *self, QsGoSession *session, QsGoColor first)
{
  QsGoLifeReader *reader = qs_go_session_get_life_reader (session);
  const QsLifeVerdict *verdict = qs_go_life_reader_get_verdict (reader, first);
  int height = qs_go_game_get_setup (qs_go_session_get_game (session))->height;
  gboolean has_line = verdict != NULL && verdict->line.length > 0;

  qs_label_take_text (
      first == QS_GO_BLACK ? self->black_outcome : self->white_outcome,
      describe_outcome (verdict, first, qs_go_life_reader_get_scene (reader), height));
  gtk_widget_set_visible (first == QS_GO_BLACK ? self->black_button : self->white_button, has_line);
  return has_line;
}

static void
show_fate (QsGoLifeCard *self, QsGoLifeReader *reader)
{
  QsGoColor defender = qs_go_life_reader_get_scene (reader)->defender;
  const QsLifeVerdict *attacked = qs_go_life_reader_get_verdict (reader, qs_go_opponent (defender));
  const QsLifeVerdict *defended = qs_go_life_reader_get_verdict (reader, defender);
  GtkLabel *labels[] = { self->title, self->black_outcome, self->white_outcome, self->details };

  gtk_label_set_text (self->title, describe_fate (attacked, defended));
  gtk_label_set_text (self->details, describe_certainty (attacked, defended));
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    qs_announce (GTK_WIDGET (self), gtk_label_get_text (labels[i]));
}

void
qs_go_life_card_show (QsGoLifeCard *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_LIFE_CARD (self));

  QsGoLifeReader *reader = qs_go_session_get_life_reader (session);
  QsGoLifeState state = qs_go_life_reader_get_state (reader);
  gboolean has_black_line = show_side (self, session, QS_GO_BLACK);
  gboolean has_white_line = show_side (self, session, QS_GO_WHITE);

  gtk_widget_set_visible (self->sides, state != QS_GO_LIFE_CHOOSING);
  gtk_widget_set_visible (self->keep_button,
                          state == QS_GO_LIFE_READ && (has_black_line || has_white_line));
  g_object_set (self->spinner, "visible", state == QS_GO_LIFE_READING, "spinning",
                state == QS_GO_LIFE_READING, NULL);

  if (state == QS_GO_LIFE_READ) {
    show_fate (self, reader);
    return;
  }
  gtk_label_set_text (self->title, _ ("Can This Group Live?"));
  gtk_label_set_text (self->details, state == QS_GO_LIFE_CHOOSING
                                         ? _ ("Choose a stone of the group")
                                         : _ ("Reading it out…"));
  if (state == QS_GO_LIFE_CHOOSING)
    qs_announce (GTK_WIDGET (self), gtk_label_get_text (self->details));
}

/* GObject */

static void
qs_go_life_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_LIFE_CARD);

  G_OBJECT_CLASS (qs_go_life_card_parent_class)->dispose (object);
}

static void
qs_go_life_card_class_init (QsGoLifeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_life_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-life-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, title);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, keep_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, sides);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, black_outcome);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, white_outcome);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, black_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoLifeCard, white_button);
}

static void
qs_go_life_card_init (QsGoLifeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
