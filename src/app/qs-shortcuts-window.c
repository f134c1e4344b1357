#include "qs-shortcuts-window.h"

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_IN_A_LINE 18 /* Longer lists of keys are stacked, to fit a phone. */

/* A line without keys begins a group. */
static const struct {
  const char *title;
  const char *keys;
} lines[] = {
  { N_ ("General"), NULL },
  { N_ ("Help"), "F1" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Go and Queens"), "<Alt>1 <Alt>2" },
  { N_ ("Switch Mode"), "<Control>1 <Control>2 <Control>3 <Control>4" },
  { N_ ("Show Sidebar"), "F9" },
  { N_ ("Widen and Narrow the Sidebar"), "F8 <Shift>F8" },
  { N_ ("Fullscreen"), "F11" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Close Window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Either Board"), NULL },
  { N_ ("Move the Cursor"), "Left Right Up Down" },
  { N_ ("Type a Point’s Name to Go There"), "q 1 6" },
  { N_ ("Play at the Cursor"), "Return space" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Step Back and Forward"), "Page_Up Page_Down" },
  { N_ ("Start and End"), "Home End" },
  { N_ ("Export Diagram"), "<Control><Shift>e" },
  { N_ ("Copy as an Image"), "<Control><Shift>c" },

  { N_ ("Playing Go"), NULL },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Players"), "<Control><Shift>p" },
  { N_ ("Pass"), "<Alt>p" },
  { N_ ("Pause and Resume"), "<Control>space" },
  { N_ ("Count, or See Who Is Ahead"), "<Control>equal" },
  { N_ ("Show Liberties"), "<Control>l" },
  { N_ ("Show Move Numbers"), "<Control><Shift>n" },

  { N_ ("Studying"), NULL },
  { N_ ("Study Without Analysis"), "<Control>e" },
  { N_ ("Study with Analysis"), "<Control>r" },
  { N_ ("Review Game"), "F5" },
  { N_ ("Can This Group Live?"), "<Control>g" },
  { N_ ("Patterns"), "<Control><Shift>f" },
  { N_ ("Previous and Next Mistake"), "<Alt>Page_Up <Alt>Page_Down" },
  { N_ ("Keep the Line as a Variation"), "<Control>j" },
  { N_ ("Back to Game"), "<Control>b" },

  { N_ ("Records"), NULL },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Open from Clipboard"), "<Control><Shift>v" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save As"), "<Control><Shift>s" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Game Information"), "<Control>i" },
  { N_ ("List of Games"), "<Control>k" },
  { N_ ("Find"), "<Control>f" },
  { N_ ("Next and Previous Match"), "<Control>g <Shift>Return" },

  { N_ ("Library"), NULL },
  { N_ ("Find"), "<Control>f" },
  { N_ ("Review"), "F5" },
  { N_ ("Tags"), "<Control>t" },
  { N_ ("Remove"), "Delete" },

  { N_ ("Editing"), NULL },
  { N_ ("Switch Between Board and Tree"), "F6" },
  { N_ ("Previous and Next Comment"), "<Control>Page_Up <Control>Page_Down" },
  { N_ ("Previous and Next Fork"), "<Alt>Up <Alt>Down" },
  { N_ ("Next and Previous Tool"), "<Control>t <Control><Shift>t" },
  { N_ ("Write the Comment"), "<Control>m" },
  { N_ ("Make Main Line"), "<Control>Return" },
  { N_ ("Move the Variation"), "<Control><Shift>Up <Control><Shift>Down" },
  { N_ ("Cut, Copy and Paste a Branch"), "<Control>x <Control>c <Control>v" },
  { N_ ("Delete the Branch"), "Delete" },
  { N_ ("Delete Only This Move"), "<Shift>Delete" },

  { N_ ("Learning"), NULL },
  { N_ ("Learn the Rules"), "<Control><Shift>l" },
  { N_ ("Watch a Capture"), "<Control><Shift>w" },
  { N_ ("Daily Problems"), "<Control><Shift>d" },
  { N_ ("Solve Problems"), "<Control><Shift>o" },
  { N_ ("Guess the Move"), "<Control><Shift>g" },
  { N_ ("Retry My Mistakes"), "<Control><Shift>r" },
  { N_ ("Previous and Next Position"), "<Alt>r <Alt>n" },

  { N_ ("Queens"), NULL },
  { N_ ("Play and Pause"), "F5" },
  { N_ ("Rotate"), "<Control>r" },
  { N_ ("Flip"), "<Control>m" },
  { N_ ("Go to a Solution"), "<Control>g" },
  { N_ ("All Solutions"), "<Control>a" },
  { N_ ("Next Solution"), "<Control>f" },
  { N_ ("Next Dead End"), "<Control>d" },

  { N_ ("Watching a Program"), NULL },
  { N_ ("Step Into, Over and Out"), "<Control>Down <Control>Right <Control>Up" },
  { N_ ("The Same, Backward"), "<Control><Shift>Down <Control>Left <Control><Shift>Up" },
  { N_ ("Predict"), "<Control>u" },
  { N_ ("Present"), "<Shift>F5" },
  { N_ ("Larger and Smaller Text"), "<Control>plus <Control>minus" },

  { N_ ("Puzzles"), NULL },
  { N_ ("Cross Out a Square"), "x" },
  { N_ ("Can This Be Finished?"), "<Control>f" },
  { N_ ("New Puzzle"), "F5" },
  { N_ ("Puzzle of the Day"), "<Control>d" },
  { N_ ("Calendar"), "<Control><Shift>k" },
  { N_ ("Paint a Board"), "<Control><Shift>b" },
  { N_ ("Copy the ID, and Paste a Board"), "<Control>c <Control>v" },
};

struct _QsShortcutsWindow {
  AdwWindow parent_instance;

  gsize n_shown; /* Of the lines. */

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (QsShortcutsWindow, qs_shortcuts_window, ADW_TYPE_WINDOW)

static GtkWidget *
new_row (const char *title, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  gboolean is_long = accelerators[1] != NULL && strlen (keys) > LONGEST_IN_A_LINE;
  GtkBox *caps =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, "orientation",
                    is_long ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "margin-top",
                    6, "margin-bottom", 6, NULL);

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
    GdkModifierType modifiers = 0;
    guint key = 0;

    gtk_accelerator_parse (*accelerator, &key, &modifiers);
    g_autofree char *name = gtk_accelerator_get_label (key, modifiers);
    gtk_box_append (caps, g_object_new (GTK_TYPE_LABEL, "label", name, "halign", GTK_ALIGN_END,
                                        "css-classes", (const char *[]){ "key", NULL }, NULL));
  }
  adw_action_row_add_suffix (row, GTK_WIDGET (caps));
  return GTK_WIDGET (row);
}

/* One to a frame: all at once would hold the window up. */
static gboolean
add_group_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  QsShortcutsWindow *self = QS_SHORTCUTS_WINDOW (widget);
  g_autofree char *title = g_markup_escape_text (_ (lines[self->n_shown].title), -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  self->n_shown++;
  while (self->n_shown < G_N_ELEMENTS (lines) && lines[self->n_shown].keys != NULL) {
    adw_preferences_group_add (group,
                               new_row (_ (lines[self->n_shown].title), lines[self->n_shown].keys));
    self->n_shown++;
  }
  adw_preferences_page_add (self->page, group);
  return self->n_shown < G_N_ELEMENTS (lines);
}

static void
qs_shortcuts_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_SHORTCUTS_WINDOW);

  G_OBJECT_CLASS (qs_shortcuts_window_parent_class)->dispose (object);
}

static void
qs_shortcuts_window_class_init (QsShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_shortcuts_window_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/shortcuts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsShortcutsWindow, page);
}

static void
qs_shortcuts_window_init (QsShortcutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_group_cb (GTK_WIDGET (self), NULL, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_group_cb, NULL, NULL);
}

GtkWidget *
qs_shortcuts_window_new (void)
{
  return g_object_new (QS_TYPE_SHORTCUTS_WINDOW, NULL);
}
