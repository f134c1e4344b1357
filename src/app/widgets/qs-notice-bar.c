#include "qs-notice-bar.h"

#include "qs-announcer.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define PATIENCE_MILLISECONDS 300
#define MAX_LINES 8
#define MAX_MESSAGES 5

typedef struct {
  GtkWidget *row;
  GtkLabel *label;
  GtkWidget *buttons;
  guint timeout;
} Notice;

struct _QsNoticeBar {
  GtkBox parent_instance;

  Notice notices[QS_N_NOTICES];
};

G_DEFINE_FINAL_TYPE (QsNoticeBar, qs_notice_bar, GTK_TYPE_BOX)

typedef enum {
  KIND_FAILURE,
  KIND_CAUTION,
  KIND_NEWS,
  KIND_WORK,
} Kind;

static const struct {
  const char *css_class;
  const char *icon_name;
} kinds[] = {
  [KIND_FAILURE] = { .css_class = "failure", .icon_name = "dialog-error-symbolic" },
  [KIND_CAUTION] = { .css_class = "caution", .icon_name = "dialog-warning-symbolic" },
  [KIND_NEWS] = { .css_class = "news", .icon_name = "dialog-information-symbolic" },
  [KIND_WORK] = { .css_class = "news" },
};

static const struct {
  Kind kind;
  gboolean adds_up;
  gboolean has_two_buttons; /* Those would leave no room beside them in a sidebar. */
} topics[QS_N_NOTICES] = {
  [QS_NOTICE_FAILURE] = { .kind = KIND_FAILURE, .adds_up = TRUE },
  [QS_NOTICE_UNREADABLE_DRAFT] = { .kind = KIND_FAILURE, .adds_up = TRUE },
  [QS_NOTICE_ENGINE] = { .kind = KIND_FAILURE, .has_two_buttons = TRUE },
  [QS_NOTICE_NO_SAVE] = { .kind = KIND_FAILURE },
  [QS_NOTICE_NO_DRAFT] = { .kind = KIND_FAILURE },
  [QS_NOTICE_DISK] = { .kind = KIND_CAUTION },
  [QS_NOTICE_NETWORK] = { .kind = KIND_CAUTION },
  [QS_NOTICE_DRAFT] = { .kind = KIND_NEWS },
  [QS_NOTICE_REPAIRS] = { .kind = KIND_NEWS },
  [QS_NOTICE_TEACHER] = { .kind = KIND_NEWS, .has_two_buttons = TRUE },
  [QS_NOTICE_LIBRARY] = { .kind = KIND_NEWS },
  [QS_NOTICE_OPENING] = { .kind = KIND_WORK },
  [QS_NOTICE_SAVING] = { .kind = KIND_WORK },
  [QS_NOTICE_EXPORTING] = { .kind = KIND_WORK },
  [QS_NOTICE_PREPARING] = { .kind = KIND_WORK },
  [QS_NOTICE_LOADING] = { .kind = KIND_WORK },
  [QS_NOTICE_DOWNLOADING] = { .kind = KIND_WORK },
  [QS_NOTICE_TRANSFERRING] = { .kind = KIND_WORK },
};

static gboolean
is_work (QsNotice topic)
{
  return topics[topic].kind == KIND_WORK;
}

/* A label's own limit holds for each paragraph. */
static void
trim_lines (char *text)
{
  int n_lines = 1;

  for (char *end = strchr (text, '\n'); end != NULL; end = strchr (end + 1, '\n')) {
    if (n_lines == MAX_MESSAGES) {
      *end = '\0';
      return;
    }
    n_lines++;
  }
}

static void
reveal_cb (gpointer user_data)
{
  Notice *notice = user_data;

  notice->timeout = 0;
  gtk_widget_set_visible (notice->row, TRUE);
  qs_announce (notice->row, gtk_label_get_text (notice->label));
}

/* Not an action of the bar's: older GTK loses those when the bar moves to another dock. */
static void
close_cb (GtkWidget *button, gpointer topic)
{
  qs_notice_bar_hide (QS_NOTICE_BAR (gtk_widget_get_ancestor (button, QS_TYPE_NOTICE_BAR)),
                      GPOINTER_TO_INT (topic));
}

static GtkWidget *
add_button (GtkWidget *row, const char *label)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  qs_widget_set_accessible_name (button, label);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
add_close_button (GtkWidget *row, QsNotice topic)
{
  GtkWidget *button = add_button (row, _ ("Dismiss"));

  g_object_set (button, "icon-name", "window-close-symbolic", "has-frame", FALSE, "tooltip-text",
                _ ("Dismiss"), NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (close_cb), GINT_TO_POINTER (topic));
}

static GtkWidget *
new_icon (QsNotice topic)
{
  if (is_work (topic))
    return g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL);
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", kinds[topics[topic].kind].icon_name,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static Notice
new_notice (QsNotice topic)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, "visible", FALSE, NULL);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 8, "lines",
                                  MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (row, kinds[topics[topic].kind].css_class);
  gtk_box_append (GTK_BOX (row), new_icon (topic));

  GtkWidget *body = gtk_box_new (
      topics[topic].has_two_buttons ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  /* Older GTK measures a row wrongly if it can see the baseline of several lines. */
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (column, GTK_WIDGET (label));
  gtk_box_append (GTK_BOX (body), GTK_WIDGET (column));
  gtk_box_append (GTK_BOX (body), buttons);
  gtk_box_append (GTK_BOX (row), body);
  if (!is_work (topic))
    add_close_button (row, topic);
  return (Notice){ .row = row, .label = label, .buttons = buttons };
}

static void
qs_notice_bar_dispose (GObject *object)
{
  for (QsNotice topic = 0; topic < QS_N_NOTICES; topic++)
    qs_notice_bar_hide (QS_NOTICE_BAR (object), topic);

  G_OBJECT_CLASS (qs_notice_bar_parent_class)->dispose (object);
}

static void
qs_notice_bar_class_init (QsNoticeBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_notice_bar_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "notices");
}

static void
qs_notice_bar_init (QsNoticeBar *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
qs_notice_bar_show (QsNoticeBar *self, QsNotice topic, const char *text, const char *button,
                    const char *action)
{
  g_return_if_fail (QS_IS_NOTICE_BAR (self));

  Notice *notice = &self->notices[topic];

  /* Work that goes on only changes its words. */
  if (is_work (topic) && notice->row != NULL) {
    gtk_label_set_text (notice->label, text);
    return;
  }

  g_autofree char *all = topics[topic].adds_up && notice->row != NULL
                             ? g_strjoin ("\n", text, gtk_label_get_text (notice->label), NULL)
                             : g_strdup (text);
  trim_lines (all);
  qs_notice_bar_hide (self, topic);
  *notice = new_notice (topic);
  if (action != NULL)
    qs_notice_bar_add_button (self, topic, button, action);
  gtk_label_set_text (notice->label, all);

  if (topic == QS_NOTICE_REPAIRS)
    gtk_widget_set_tooltip_text (GTK_WIDGET (notice->label), all); /* It may not all fit. */
  gtk_box_append (GTK_BOX (self), notice->row);
  if (is_work (topic))
    notice->timeout = g_timeout_add_once (PATIENCE_MILLISECONDS, reveal_cb, notice);
  else
    reveal_cb (notice);
}

void
qs_notice_bar_add_button (QsNoticeBar *self, QsNotice topic, const char *button, const char *action)
{
  g_return_if_fail (QS_IS_NOTICE_BAR (self));

  GtkWidget *widget = add_button (self->notices[topic].buttons, button);

  gtk_button_set_label (GTK_BUTTON (widget), button);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (widget), action);
}

void
qs_notice_bar_report (QsNoticeBar *self, QsNotice topic, const char *format, ...)
{
  g_return_if_fail (QS_IS_NOTICE_BAR (self));

  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *printable = g_utf8_make_valid (message, -1);
  qs_notice_bar_show (self, topic, printable, NULL, NULL);
}

void
qs_notice_bar_hide (QsNoticeBar *self, QsNotice topic)
{
  g_return_if_fail (QS_IS_NOTICE_BAR (self));

  Notice *notice = &self->notices[topic];

  g_clear_handle_id (&notice->timeout, g_source_remove);
  if (notice->row != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&notice->row));
}
