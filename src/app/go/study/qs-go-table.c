#include "qs-go-table.h"

#include "config.h"
#include "qs-label.h"
#include "qs-widget.h"

struct _QsGoTable {
  GtkBox parent_instance;

  GPtrArray *rows; /* The list's. */

  GtkWidget *heading;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *placeholder;
};

G_DEFINE_FINAL_TYPE (QsGoTable, qs_go_table, GTK_TYPE_BOX)

enum {
  PROP_PLACEHOLDER = 1
};

enum {
  ROW_ACTIVATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
add_labels (GtkBox *box)
{
  for (int column = 0; column < QS_GO_TABLE_COLUMNS; column++)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0,
                                       "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
set_texts (GtkWidget *box, const char *const *texts)
{
  for (GtkWidget *label = gtk_widget_get_first_child (box); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    qs_label_take_text (GTK_LABEL (label), g_strdup (*texts++));
}

static void
add_row (QsGoTable *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);

  add_labels (box);
  gtk_list_box_append (self->list, row);
  g_ptr_array_add (self->rows, row);
}

static void
row_activated_cb (QsGoTable *self, GtkListBoxRow *row)
{
  g_signal_emit (self, signals[ROW_ACTIVATED], 0, gtk_list_box_row_get_index (row));
}

static void
qs_go_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLACEHOLDER)
    qs_label_take_text (QS_GO_TABLE (object)->placeholder, g_value_dup_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_table_dispose (GObject *object)
{
  g_clear_pointer (&QS_GO_TABLE (object)->rows, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_TABLE);

  G_OBJECT_CLASS (qs_go_table_parent_class)->dispose (object);
}

static void
qs_go_table_class_init (QsGoTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_table_dispose;

  G_OBJECT_CLASS (klass)->set_property = qs_go_table_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_PLACEHOLDER,
                                   g_param_spec_string ("placeholder", NULL, NULL, "",
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[ROW_ACTIVATED] = g_signal_new ("row-activated", QS_TYPE_GO_TABLE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go/study/go-table.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoTable, heading);
  gtk_widget_class_bind_template_child (widget_class, QsGoTable, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsGoTable, list);
  gtk_widget_class_bind_template_child (widget_class, QsGoTable, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
qs_go_table_init (QsGoTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new ();
  add_labels (GTK_BOX (self->heading));
}

void
qs_go_table_set_headings (QsGoTable *self, const char *const headings[QS_GO_TABLE_COLUMNS])
{
  g_return_if_fail (QS_IS_GO_TABLE (self));

  set_texts (self->heading, headings);
}

void
qs_go_table_set_row (QsGoTable *self, int index, const QsGoTableRow *row)
{
  g_return_if_fail (index <= qs_go_table_count_rows (self));

  if (index == qs_go_table_count_rows (self))
    add_row (self);

  GtkWidget *widget = g_ptr_array_index (self->rows, index);
  GtkWidget *box = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (widget));
  set_texts (box, row->texts);
  if (!gtk_widget_has_css_class (box, row->css_class))
    gtk_widget_set_css_classes (box, (const char *[]){ row->css_class, NULL });
  qs_widget_toggle_css_class (widget, "line-below", row->has_line_below);
  qs_widget_set_accessible_name (widget, row->spoken);
}

int
qs_go_table_count_rows (QsGoTable *self)
{
  g_return_val_if_fail (QS_IS_GO_TABLE (self), 0);

  return (int) self->rows->len;
}

void
qs_go_table_truncate (QsGoTable *self, int n_rows)
{
  while (qs_go_table_count_rows (self) > n_rows)
    gtk_list_box_remove (self->list, g_ptr_array_steal_index (self->rows, self->rows->len - 1));
}

static void
reveal (QsGoTable *self, GtkWidget *row)
{
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

void
qs_go_table_highlight (QsGoTable *self, int index)
{
  for (int i = 0; i < qs_go_table_count_rows (self); i++) {
    GtkWidget *row = g_ptr_array_index (self->rows, i);

    if (i == index && !gtk_widget_has_css_class (row, "current"))
      reveal (self, row);
    qs_widget_toggle_css_class (row, "current", i == index);
  }
}
