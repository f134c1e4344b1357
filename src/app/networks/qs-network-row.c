#include "qs-network-row.h"

#include "config.h"
#include "qs-label.h"
#include "qs-modal.h"
#include "qs-sentence.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define SLOW_SPEED 20 /* Positions a second, on all cores. */

struct _QsNetworkRow {
  GtkListBoxRow parent_instance;

  QsNetworkItem *item;
  char *title;

  GtkLabel *heading;
  GtkWidget *in_use;
  GtkWidget *spinner;
  GtkLabel *description;
  GtkLabel *facts;
  GtkLabel *terms;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkLabel *trouble;
  GtkWidget *main_button;
  GtkLabel *main_label;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (QsNetworkRow, qs_network_row, GTK_TYPE_LIST_BOX_ROW)

/* Words */

static const char *
describe_purpose (QsNetworkItem *item)
{
  const QsBotPublished *published = qs_network_item_get_published (item);

  if (published != NULL)
    return _ (published->description);
  if (qs_network_item_get_path (item) == NULL)
    return _ ("Built in and the fastest, and enough for most amateurs");
  if (qs_network_item_get_size (item) == 0)
    return _ ("The file is missing");
  return qs_network_item_is_human (item) ? _ ("Your own file of the human network")
                                         : _ ("Your own file");
}

/* To two digits, since it varies by more than that. */
static char *
describe_speed (double speed, gboolean is_measured)
{
  double unit = pow (10, MAX (floor (log10 (speed)) - 1, 0));
  guint rounded = (guint) MAX (round (speed / unit) * unit, 1);

  /* Translators: how many positions one core of this computer evaluates. */
  return g_strdup_printf (
      is_measured ? _ ("positions a second: %'u") : _ ("positions a second: about %'u"), rounded);
}

static char *
describe_facts (QsNetworkItem *item)
{
  const QsBotPublished *published = qs_network_item_get_published (item);
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);
  gboolean is_measured = FALSE;
  double speed = qs_network_item_get_speed (item, &is_measured);

  if (qs_network_item_get_size (item) > 0)
    g_ptr_array_add (facts, g_format_size (qs_network_item_get_size (item)));
  if (published != NULL && published->elo > 0)
    g_ptr_array_add (facts, g_strdup_printf (_ ("strength: %'d Elo"), published->elo));
  if (speed > 0)
    g_ptr_array_add (facts, describe_speed (speed, is_measured));
  if (speed > 0 && speed * g_get_num_processors () < SLOW_SPEED && !qs_network_item_is_human (item))
    g_ptr_array_add (facts, g_strdup (_ ("slow on this computer")));
  g_ptr_array_add (facts, NULL);
  return g_strjoinv (" · ", (GStrv) facts->pdata);
}

static char *
describe_terms (QsNetworkItem *item)
{
  g_autofree char *address = qs_network_item_dup_address (item);
  g_autofree char *host = NULL;

  if (address == NULL)
    return g_strdup ("");
  g_uri_split_network (address, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL);
  return g_strdup_printf (_ ("From %s, under the licence “%s”"), host != NULL ? host : address,
                          qs_network_item_get_published (item)->licence);
}

static char *
describe_work (QsNetworkItem *item)
{
  goffset size = qs_network_item_get_size (item);
  g_autofree char *whole = g_format_size (size);
  g_autofree char *part =
      g_format_size ((guint64) (qs_network_item_get_progress (item) * (double) size));

  switch (qs_network_item_get_state (item)) {
  case QS_NETWORK_DOWNLOADING:
  case QS_NETWORK_PAUSED:
    /* Translators: how much of a download has come, such as “12 MB of 38 MB”. */
    return g_strdup_printf (_ ("%s of %s"), part, whole);
  case QS_NETWORK_CHECKING:
    return g_strdup (_ ("Testing it on known positions…"));
  default:
    return g_strdup ("");
  }
}

/* Returns NULL if there is nothing to do. */
static const char *
name_main_action (QsNetworkItem *item)
{
  switch (qs_network_item_get_state (item)) {
  case QS_NETWORK_AVAILABLE:
    return qs_network_item_get_published (item) != NULL ? _ ("Download") : NULL;
  case QS_NETWORK_PAUSED:
    return C_ ("download", "Resume");
  case QS_NETWORK_INSTALLED:
    if (qs_network_item_get_trouble (item) != NULL)
      return _ ("Test Again");
    return qs_network_item_is_in_use (item) ? NULL : _ ("Use");
  default:
    return _ ("Cancel");
  }
}

/* Following the item */

/* Takes over @text. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text[0] != '\0');
  qs_label_take_text (label, text);
}

/* Every row has the same buttons, so their names say whose they are. */
static void
show_button (QsNetworkRow *self, GtkWidget *button, const char *action)
{
  g_autofree char *name = qs_sentence_introduce (action != NULL ? action : "", self->title);

  if (action == NULL && gtk_widget_has_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (button, action != NULL);
  qs_widget_set_accessible_name (button, name);
}

static void
update (QsNetworkRow *self)
{
  QsNetworkState state = qs_network_item_get_state (self->item);
  const char *trouble = qs_network_item_get_trouble (self->item);
  const char *action = name_main_action (self->item);
  gboolean is_removable =
      qs_network_item_can_remove (self->item) || qs_network_item_can_forget (self->item);

  gtk_widget_set_visible (self->in_use, qs_network_item_is_in_use (self->item));
  g_object_set (self->spinner, "visible", state == QS_NETWORK_CHECKING, "spinning",
                state == QS_NETWORK_CHECKING, NULL);
  gtk_label_set_text (self->description, describe_purpose (self->item));
  show_text (self->facts, describe_facts (self->item));
  show_text (self->terms, describe_terms (self->item));
  show_text (self->status, describe_work (self->item));
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          state == QS_NETWORK_DOWNLOADING || state == QS_NETWORK_PAUSED);
  gtk_progress_bar_set_fraction (self->progress, qs_network_item_get_progress (self->item));

  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
  qs_label_set_and_announce (self->trouble, trouble != NULL ? trouble : "");

  gtk_label_set_text (self->main_label, action != NULL ? action : "");
  show_button (self, self->main_button, action);
  show_button (self, self->remove_button, is_removable ? _ ("Remove") : NULL);
}

/* Buttons */

static void
main_clicked_cb (QsNetworkRow *self)
{
  QsNetworkState state = qs_network_item_get_state (self->item);

  if (state == QS_NETWORK_DOWNLOADING || state == QS_NETWORK_CHECKING)
    qs_network_item_cancel (self->item);
  else
    qs_network_item_prepare (self->item);
}

static void
removal_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsNetworkItem) item = user_data;

  if (g_strcmp0 (qs_modal_ask_finish (result), "remove") == 0)
    qs_network_item_remove (item);
}

static void
ask_about_removal (QsNetworkRow *self)
{
  g_autofree char *body =
      g_strdup_printf (qs_network_item_get_published (self->item) != NULL
                           ? _ ("“%s” is deleted from this computer. You can download it again.")
                           : _ ("“%s” is deleted from this computer for good."),
                       self->title);
  QsQuestion question = {
    .heading = _ ("Remove the Network?"),
    .body = body,
    .answers = { { .id = "remove",
                   .label = _ ("_Remove"),
                   .appearance = ADW_RESPONSE_DESTRUCTIVE } },
  };

  qs_modal_ask_async (GTK_WIDGET (self), &question, removal_answered_cb, g_object_ref (self->item));
}

static void
remove_clicked_cb (QsNetworkRow *self)
{
  g_autoptr (QsNetworkItem) item = g_object_ref (self->item); /* The row goes with it. */

  if (qs_network_item_can_forget (item))
    qs_network_item_forget (item);
  else
    ask_about_removal (self);
}

/* GObject */

static void
qs_network_row_dispose (GObject *object)
{
  QsNetworkRow *self = QS_NETWORK_ROW (object);

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_object (&self->item);
  g_clear_pointer (&self->title, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_NETWORK_ROW);

  G_OBJECT_CLASS (qs_network_row_parent_class)->dispose (object);
}

static void
qs_network_row_class_init (QsNetworkRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_network_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/networks/network-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, heading);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, in_use);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, description);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, facts);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, terms);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, progress);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, status);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, trouble);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, main_button);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, main_label);
  gtk_widget_class_bind_template_child (widget_class, QsNetworkRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, main_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
qs_network_row_init (QsNetworkRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_network_row_new (QsNetworkItem *item)
{
  g_return_val_if_fail (QS_IS_NETWORK_ITEM (item), NULL);

  QsNetworkRow *self = g_object_new (QS_TYPE_NETWORK_ROW, NULL);

  self->item = g_object_ref (item);
  self->title = qs_bot_dup_title (qs_network_item_get_path (item));
  gtk_label_set_text (self->heading, self->title);
  qs_widget_set_accessible_name (GTK_WIDGET (self), self->title);
  g_signal_connect_swapped (item, "notify", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
