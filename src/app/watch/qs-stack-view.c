#include "qs-stack-view.h"

#include "qs-label.h"

#include <glib/gi18n.h>

#define MAX_FRAMES 12
#define SPACING 2

typedef struct {
  GtkWidget *box;
  GtkLabel *call;
  GtkLabel *variables;
} Row;

struct _QsStackView {
  GtkBox parent_instance;

  QsPlayback *playback;

  GtkLabel *memory;
  Row rows[MAX_FRAMES]; /* Made when they are first needed. */
  GtkLabel *rest;
};

G_DEFINE_FINAL_TYPE (QsStackView, qs_stack_view, GTK_TYPE_BOX)

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), css_class);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  return label;
}

static void
add_row (QsStackView *self, guint index)
{
  Row *row = &self->rows[index];

  row->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3 * SPACING);
  row->call = add_label (row->box, "call");
  row->variables = add_label (row->box, "variables");
  g_object_set (row->call, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_widget_add_css_class (row->box, index == 0 ? "innermost" : "waiting");
  gtk_box_insert_child_after (GTK_BOX (self), row->box,
                              index == 0 ? GTK_WIDGET (self->memory) : self->rows[index - 1].box);
}

static void
show_memory (QsStackView *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  QsMemory memory = { .text = text };
  PangoAttribute *lit[] = { pango_attr_background_new (0xf6f6, 0xd3d3, 0x2d2d),
                            pango_attr_foreground_new (0, 0, 0) };

  /* In Chinese, a line without letters would otherwise get a font that is not of fixed width. */
  pango_attr_list_insert (attributes, pango_attr_language_new (pango_language_from_string ("en")));
  qs_playback_show_memory (self->playback, &memory);
  for (gsize i = 0; i < G_N_ELEMENTS (lit); i++) {
    lit[i]->start_index = memory.lit_start;
    lit[i]->end_index = memory.lit_end;
    pango_attr_list_insert (attributes, lit[i]);
  }
  gtk_label_set_text (self->memory, text->str);
  gtk_label_set_attributes (self->memory, attributes);
}

static void
show_frame (QsStackView *self, guint index, QsFrame frame)
{
  if (self->rows[index].box == NULL)
    add_row (self, index);
  qs_label_take_text (self->rows[index].call, g_strdup (frame.call));
  qs_label_take_text (self->rows[index].variables,
                      g_strstrip (g_strjoin (" ", frame.variables, frame.place, NULL)));
}

static void
update (QsStackView *self)
{
  guint depth = qs_playback_get_current_step (self->playback).depth;

  show_memory (self);
  for (guint i = 0; i < MAX_FRAMES; i++) {
    if (i < depth)
      show_frame (self, i, qs_playback_get_frame (self->playback, depth - 1 - i));
    if (self->rows[i].box != NULL)
      gtk_widget_set_visible (self->rows[i].box, i < depth);
  }

  gtk_widget_set_visible (GTK_WIDGET (self->rest), depth == 0 || depth > MAX_FRAMES);
  if (depth > MAX_FRAMES)
    qs_label_take_text (self->rest,
                        g_strdup_printf (_ ("Calls below these: %u"), depth - MAX_FRAMES));
  else
    qs_label_take_text (self->rest, g_strdup (_ ("No call is under way")));
}

static void
qs_stack_view_dispose (GObject *object)
{
  QsStackView *self = QS_STACK_VIEW (object);

  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (qs_stack_view_parent_class)->dispose (object);
}

static void
qs_stack_view_class_init (QsStackViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_stack_view_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "callstack");
}

static void
qs_stack_view_init (QsStackView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  self->memory = add_label (GTK_WIDGET (self), "memory");
  self->rest = add_label (GTK_WIDGET (self), "dim-label");
  gtk_label_set_wrap (self->rest, TRUE);
}

void
qs_stack_view_set_playback (QsStackView *self, QsPlayback *playback)
{
  g_return_if_fail (QS_IS_STACK_VIEW (self));
  g_return_if_fail (QS_IS_PLAYBACK (playback));

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
