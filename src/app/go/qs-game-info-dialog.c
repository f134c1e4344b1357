#include "qs-game-info-dialog.h"

#include "config.h"
#include "qs-go-game-properties.h"
#include "qs-go-value.h"
#include "qs-prose-buffer.h"

#include <glib/gi18n.h>

/* A field that is longer than this is left as it is. */
#define MAX_LINE_LENGTH 1000
#define MAX_REMARKS_LENGTH 10000

/* A field with a heading starts a group. */
static const struct {
  const char *heading;
  const char *id;
  const char *title;
  const char *pattern;
  const char *complaint;
} fields[] = {
  { .heading = N_ ("Black"), .id = "PB", .title = N_ ("Name") },
  { .id = "BR", .title = N_ ("Rank") },
  { .id = "BT", .title = N_ ("Team") },
  { .heading = N_ ("White"), .id = "PW", .title = N_ ("Name") },
  { .id = "WR", .title = N_ ("Rank") },
  { .id = "WT", .title = N_ ("Team") },
  { .heading = N_ ("Game"), .id = "RE", .title = N_ ("Result, such as B+R or W+3.5") },
  { .id = "KM",
    .title = N_ ("Komi"),
    .pattern = "^(-?(1[0-4]|[0-9])?[0-9]([.][05]0*)?)?$",
    .complaint = N_ ("The komi must be in whole or half points, such as 6.5, and under 150") },
  { .id = "HA",
    .title = N_ ("Handicap"),
    .pattern = "^[0-9]{0,4}$",
    .complaint = N_ ("The handicap must be a whole number") },
  { .id = "RU", .title = N_ ("Rules") },
  { .id = "TM", .title = N_ ("Main Time in Seconds") },
  { .id = "OT", .title = N_ ("Overtime") },
  { .heading = N_ ("Occasion"), .id = "GN", .title = N_ ("Title") },
  { .id = "EV", .title = N_ ("Event") },
  { .id = "RO", .title = N_ ("Round") },
  { .id = "DT", .title = N_ ("Date, such as 2016-03-13") },
  { .id = "PC", .title = N_ ("Place") },
  { .heading = N_ ("Record"), .id = "US", .title = N_ ("Recorded By") },
  { .id = "AN", .title = N_ ("Commented By") },
  { .id = "SO", .title = N_ ("Source") },
  { .id = "CP", .title = N_ ("Copyright") },
  { .id = "ON", .title = N_ ("Opening") },
};

#define N_FIELDS G_N_ELEMENTS (fields)

struct _QsGameInfoDialog {
  AdwWindow parent_instance;

  QsGoGame *game;
  GtkEditable *rows[N_FIELDS];
  char *first_texts[N_FIELDS]; /* What each row held when the dialog opened. */

  GtkBox *groups;
  GtkWidget *remarks_view;
  GtkTextBuffer *remarks;
  GtkLabel *complaint;
};

G_DEFINE_FINAL_TYPE (QsGameInfoDialog, qs_game_info_dialog, ADW_TYPE_WINDOW)

/* Gives only its start, and disables @widget, if there is too much to edit. */
static char *
dup_field (QsGameInfoDialog *self, const char *id, int max_length, GtkWidget *widget)
{
  char *text = qs_go_node_dup_info (qs_go_game_get_root (self->game), id);

  if (g_utf8_strlen (text, -1) > max_length) {
    gtk_widget_set_sensitive (widget, FALSE);
    qs_go_shorten_text (text, max_length);
  }
  return text;
}

static void
complain (QsGameInfoDialog *self, guint field)
{
  gtk_label_set_text (self->complaint, _ (fields[field].complaint));
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), TRUE);
  for (guint i = 0; i < N_FIELDS; i++)
    gtk_widget_remove_css_class (GTK_WIDGET (self->rows[i]), "error");
  gtk_widget_add_css_class (GTK_WIDGET (self->rows[field]), "error");
  gtk_widget_grab_focus (GTK_WIDGET (self->rows[field]));
}

static void
apply_cb (QsGameInfoDialog *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  QsGoEntry entries[N_FIELDS + 1];
  guint n_entries = 0;

  for (guint i = 0; i < N_FIELDS; i++) {
    if (g_str_equal (self->first_texts[i], gtk_editable_get_text (self->rows[i])))
      continue;

    char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->rows[i])));
    g_ptr_array_add (texts, text);
    if (fields[i].pattern != NULL &&
        !g_regex_match_simple (fields[i].pattern, g_strdelimit (text, ",", '.'), 0, 0)) {
      complain (self, i);
      return;
    }
    entries[n_entries++] = (QsGoEntry){ .id = fields[i].id, .value = text };
  }

  g_autofree char *remarks = qs_prose_buffer_dup_text (QS_PROSE_BUFFER (self->remarks));
  if (gtk_text_buffer_get_modified (self->remarks))
    entries[n_entries++] = (QsGoEntry){ .id = "GC", .value = remarks };

  qs_go_game_set_info (self->game, entries, n_entries);
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_rows (QsGameInfoDialog *self)
{
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < N_FIELDS; i++) {
    GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title",
                                   _ (fields[i].title), "activates-default", TRUE, NULL);
    g_autofree char *text = dup_field (self, fields[i].id, MAX_LINE_LENGTH, row);

    if (fields[i].heading != NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (fields[i].heading), NULL);
      gtk_box_append (self->groups, GTK_WIDGET (group));
    }
    self->rows[i] = GTK_EDITABLE (row);
    gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->rows[i])), MAX_LINE_LENGTH);
    gtk_editable_set_text (self->rows[i], text);
    self->first_texts[i] = g_strdup (gtk_editable_get_text (self->rows[i]));
    adw_preferences_group_add (group, row);
  }
}

static void
qs_game_info_dialog_dispose (GObject *object)
{
  QsGameInfoDialog *self = QS_GAME_INFO_DIALOG (object);

  g_clear_object (&self->game);
  for (guint i = 0; i < N_FIELDS; i++)
    g_clear_pointer (&self->first_texts[i], g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GAME_INFO_DIALOG);

  G_OBJECT_CLASS (qs_game_info_dialog_parent_class)->dispose (object);
}

static void
qs_game_info_dialog_class_init (QsGameInfoDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_game_info_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (QS_TYPE_PROSE_BUFFER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/game-info-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGameInfoDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, QsGameInfoDialog, remarks_view);
  gtk_widget_class_bind_template_child (widget_class, QsGameInfoDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, QsGameInfoDialog, complaint);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
qs_game_info_dialog_init (QsGameInfoDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_prose_keep_breaks_off_clipboard (GTK_TEXT_VIEW (self->remarks_view));
}

GtkWidget *
qs_game_info_dialog_new (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsGameInfoDialog *self = g_object_new (QS_TYPE_GAME_INFO_DIALOG, NULL);

  self->game = g_object_ref (game);
  add_rows (self);

  g_autofree char *remarks = dup_field (self, "GC", MAX_REMARKS_LENGTH, self->remarks_view);
  gtk_text_buffer_set_text (self->remarks, remarks, -1);
  gtk_text_buffer_set_modified (self->remarks, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->rows[0]));
  return GTK_WIDGET (self);
}
