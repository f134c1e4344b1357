#include "qs-sheet-preview.h"

#include "config.h"

#include <glib/gi18n.h>

#define PAGE_RATIO ((float) (QS_PAPER_WIDTH / QS_PAPER_HEIGHT))
#define PAGE_MARGIN_SHARE (QS_PAPER_MARGIN / QS_PAPER_WIDTH)

struct _QsSheetPreview {
  GtkBox parent_instance;

  QsGoSheet *sheet;
  guint shown;

  GtkAspectFrame *frame;
  GtkDrawingArea *paper;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (QsSheetPreview, qs_sheet_preview, GTK_TYPE_BOX)

static gboolean
shows_pages (QsSheetPreview *self)
{
  return self->sheet != NULL && self->sheet->book != NULL;
}

static guint
count_views (QsSheetPreview *self)
{
  if (self->sheet == NULL)
    return 1;
  return shows_pages (self) ? qs_go_sheet_count_pages (self->sheet) : self->sheet->figures->len;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsSheetPreview *self = user_data;
  double margin = width * PAGE_MARGIN_SHARE;

  if (shows_pages (self)) {
    cairo_translate (cr, margin, margin);
    qs_go_sheet_draw_page (self->sheet, cr, self->shown, width - 2 * margin, height - 2 * margin);
  } else if (self->sheet != NULL) {
    qs_go_sheet_draw_figure (self->sheet, cr, self->shown, width, height);
  }
}

static void
show_view (QsSheetPreview *self, guint index)
{
  guint count = count_views (self);
  g_autofree char *caption = shows_pages (self)
                                 ? g_strdup_printf (_ ("Page %u of %u"), index + 1, count)
                                 : g_strdup_printf (_ ("Figure %u of %u"), index + 1, count);

  self->shown = index;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_sensitive (self->previous_button, count > 1);
  gtk_widget_set_sensitive (self->next_button, count > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->paper));
}

static void
previous_cb (QsSheetPreview *self)
{
  show_view (self, (self->shown + count_views (self) - 1) % count_views (self));
}

static void
next_cb (QsSheetPreview *self)
{
  show_view (self, (self->shown + 1) % count_views (self));
}

static void
qs_sheet_preview_dispose (GObject *object)
{
  g_clear_pointer (&QS_SHEET_PREVIEW (object)->sheet, qs_go_sheet_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_SHEET_PREVIEW);

  G_OBJECT_CLASS (qs_sheet_preview_parent_class)->dispose (object);
}

static void
qs_sheet_preview_class_init (QsSheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_sheet_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/handout/sheet-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, QsSheetPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, QsSheetPreview, paper);
  gtk_widget_class_bind_template_child (widget_class, QsSheetPreview, previous_button);
  gtk_widget_class_bind_template_child (widget_class, QsSheetPreview, next_button);
  gtk_widget_class_bind_template_child (widget_class, QsSheetPreview, caption);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
qs_sheet_preview_init (QsSheetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->paper, draw_cb, self, NULL);
}

void
qs_sheet_preview_set_sheet (QsSheetPreview *self, QsGoSheet *sheet)
{
  g_return_if_fail (QS_IS_SHEET_PREVIEW (self));
  g_return_if_fail (sheet != NULL);

  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  self->sheet = sheet;
  gtk_aspect_frame_set_ratio (self->frame, shows_pages (self) ? PAGE_RATIO : 1);
  show_view (self, MIN (self->shown, count_views (self) - 1));
}

void
qs_sheet_preview_show_reason (QsSheetPreview *self, const char *reason)
{
  g_return_if_fail (QS_IS_SHEET_PREVIEW (self));

  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  show_view (self, 0);
  gtk_label_set_text (self->caption, reason);
}

QsGoSheet *
qs_sheet_preview_take_sheet (QsSheetPreview *self)
{
  g_return_val_if_fail (QS_IS_SHEET_PREVIEW (self), NULL);

  return g_steal_pointer (&self->sheet);
}
