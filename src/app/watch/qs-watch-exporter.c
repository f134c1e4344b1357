#include "qs-watch-exporter.h"

#include "qs-export-job.h"
#include "qs-file.h"
#include "qs-modal.h"
#include "qs-notifier.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEFAULT_N_STEPS 18
#define MAX_N_STEPS 180

struct _QsWatchExporter {
  GObject parent_instance;

  QsWatchSubject subject;
  QsExportJob *job; /* While it asks for the file. */
  GCancellable *writing;

  /* While it asks for the steps. */
  QsLanguage language;
  GtkSpinButton *first_step;
  GtkSpinButton *n_steps;
};

G_DEFINE_FINAL_TYPE (QsWatchExporter, qs_watch_exporter, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* Writing */

static void
report_failure (GtkWindow *window, GFile *file, const char *cause)
{
  g_autofree char *name = qs_file_dup_name (file);
  g_autofree char *words = g_strdup_printf (_ ("Could not save “%s”. %s."), name, cause);

  qs_modal_ask_async (GTK_WIDGET (window),
                      &(QsQuestion){ .heading = _ ("Nothing Was Saved"), .body = words }, NULL,
                      NULL);
}

static void
report_success (QsWatchExporter *self, GFile *file)
{
  g_autofree char *name = qs_file_dup_name (file);
  g_autofree char *words = g_strdup_printf (_ ("Saved “%s”"), name);

  qs_board_view_show_note (self->subject.board, words, -1, -1);
}

static void
written_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsWatchExporter) self = user_data;
  const QsExportJob *job = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = qs_export_job_run_finish (result, &job, &error);
  gboolean is_closed = gtk_window_get_application (GTK_WINDOW (window)) == NULL;

  g_clear_object (&self->writing);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  if (is_closed || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (contents == NULL)
    report_failure (GTK_WINDOW (window), job->file, error->message);
  else if (self->subject.board != NULL)
    report_success (self, job->file);
}

static GtkWindow *
get_window (QsWatchExporter *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->subject.board)));
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsWatchExporter) self = user_data;
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);
  g_autoptr (QsExportJob) job = g_steal_pointer (&self->job);

  if (file == NULL || job == NULL)
    return;

  g_autofree char *name = g_file_get_basename (file);
  if (job->tree != NULL && !qs_export_format_from_name (name, &job->format)) {
    report_failure (get_window (self), file, _ ("The name must end in .pdf, .svg or .png"));
    return;
  }

  job->file = g_steal_pointer (&file);
  self->writing = g_cancellable_new ();
  qs_export_job_run_async (g_steal_pointer (&job), G_OBJECT (get_window (self)), self->writing,
                           written_cb, g_object_ref (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
ask_for_file (QsWatchExporter *self, QsExportJob job, const char *title, const char *ending)
{
  g_autofree char *name = g_strconcat (self->subject.file_name, ending, NULL);

  g_clear_pointer (&self->job, qs_export_job_free);
  self->job = g_memdup2 (&job, sizeof job);
  qs_modal_choose_files_async (get_window (self), &(QsFileRequest){ .title = title, .name = name },
                               file_chosen_cb, g_object_ref (self));
}

/* Steps */

typedef struct {
  const QsWatchSubject *subject;
  const QsListing *listing;
  QsStoryboard *storyboard;
} StoryboardBuilder;

static void
add_panel (guint position, gpointer user_data)
{
  const StoryboardBuilder *builder = user_data;
  QsPlayback *playback = builder->subject->playback;
  int line =
      qs_listing_find_line (builder->listing, qs_playback_get_step_at (playback, position).kind);
  g_autofree char *heading = g_strdup_printf (_ ("Step %'u"), position);
  g_autofree char *caption = qs_playback_narrate (playback);

  qs_storyboard_add (builder->storyboard, builder->subject->take_scene (playback), heading,
                     line >= 0 ? qs_listing_get_line (builder->listing, line)->text : "", caption);
}

/* The steps are those that the Next button would show. */
static QsStoryboard *
new_storyboard (QsWatchExporter *self, guint first, guint n_steps)
{
  QsPlayback *playback = self->subject.playback;
  g_autoptr (QsListing) listing = qs_playback_dup_listing (playback, self->language);
  guint positions[MAX_N_STEPS] = { MIN (first, qs_playback_count_steps (playback)) };
  guint count = 1;

  for (; count < n_steps && positions[count - 1] < qs_playback_count_steps (playback); count++)
    positions[count] = qs_playback_find_stop (playback, positions[count - 1], QS_STRIDE_USUAL, 1);
  if (listing == NULL)
    listing = qs_playback_dup_listing (playback, QS_LANGUAGE_WORDS);

  StoryboardBuilder builder = {
    .subject = &self->subject,
    .listing = listing,
    .storyboard = qs_storyboard_new (self->subject.title, self->subject.draw_scene),
  };
  qs_playback_visit (playback, positions, count, add_panel, &builder);
  return builder.storyboard;
}

static guint
read_spin (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
steps_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsWatchExporter) self = user_data;
  const char *answer = qs_modal_ask_finish (result);

  if (answer == NULL || g_str_equal (answer, "cancel") || self->first_step == NULL)
    return;

  gboolean is_animated = g_str_equal (answer, "animation");
  guint first = read_spin (self->first_step);
  g_autofree char *ending =
      g_strdup_printf ("-from-step-%u.%s", first, is_animated ? "svg" : "pdf");
  QsExportJob job = {
    .storyboard = new_storyboard (self, first, read_spin (self->n_steps)),
    .format = is_animated ? QS_EXPORT_SVG : QS_EXPORT_PDF,
  };
  ask_for_file (self, job, is_animated ? _ ("Save the Animation") : _ ("Save the Storyboard"),
                ending);
}

/* Returns: (transfer full) */
static GtkSpinButton *
add_spin (GtkGrid *form, int row, const char *title, guint value, guint most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (1, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  qs_spin_make_lenient (GTK_SPIN_BUTTON (spin));
  qs_widget_set_accessible_name (spin, title);
  gtk_grid_attach (
      form, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
      row, 1, 1);
  gtk_grid_attach (form, spin, 1, row, 1, 1);
  return g_object_ref (GTK_SPIN_BUTTON (spin));
}

/* GObject */

static void
qs_watch_exporter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, QS_WATCH_EXPORTER (object)->writing != NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_watch_exporter_dispose (GObject *object)
{
  QsWatchExporter *self = QS_WATCH_EXPORTER (object);

  /* A file that is being written is finished. */
  self->subject = (QsWatchSubject){ 0 };
  g_clear_pointer (&self->job, qs_export_job_free);
  g_clear_object (&self->first_step);
  g_clear_object (&self->n_steps);

  G_OBJECT_CLASS (qs_watch_exporter_parent_class)->dispose (object);
}

static void
qs_watch_exporter_class_init (QsWatchExporterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_watch_exporter_get_property;
  object_class->dispose = qs_watch_exporter_dispose;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_watch_exporter_init (QsWatchExporter *self)
{
}

QsWatchExporter *
qs_watch_exporter_new (const QsWatchSubject *subject)
{
  g_return_val_if_fail (subject != NULL, NULL);

  QsWatchExporter *self = g_object_new (QS_TYPE_WATCH_EXPORTER, NULL);

  self->subject = *subject;
  return self;
}

void
qs_watch_exporter_save_code (QsWatchExporter *self, const QsListing *listing)
{
  static const char *const endings[QS_N_LANGUAGES] = { ".txt", ".c", ".py" };

  g_return_if_fail (QS_IS_WATCH_EXPORTER (self));

  char *text = qs_listing_dup_text (listing);
  ask_for_file (self, (QsExportJob){ .code = g_bytes_new_take (text, strlen (text)) },
                _ ("Save the Program"), endings[listing->language]);
}

void
qs_watch_exporter_export_tree (QsWatchExporter *self)
{
  g_return_if_fail (QS_IS_WATCH_EXPORTER (self));

  guint position = qs_playback_get_position (self->subject.playback);

  /* Before the first step there would be nothing to see. */
  QsExportJob job = {
    .tree = qs_call_tree_copy (qs_playback_get_tree (self->subject.playback)),
    .tree_position = position > 0 ? position : G_MAXUINT,
  };
  ask_for_file (self, job, _ ("Export the Tree"), "-tree.pdf");
}

void
qs_watch_exporter_export_steps (QsWatchExporter *self, QsLanguage language)
{
  g_return_if_fail (QS_IS_WATCH_EXPORTER (self));

  QsPlayback *playback = self->subject.playback;
  GtkGrid *form = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  QsQuestion question = {
    .heading = _ ("Export Steps"),
    .body = _ ("A storyboard is a PDF to print. An animation is an SVG that plays in a browser."),
    .child = GTK_WIDGET (form),
    .answers = { { .id = "animation", .label = _ ("_Animation") },
                 { .id = "storyboard",
                   .label = _ ("_Storyboard"),
                   .appearance = ADW_RESPONSE_SUGGESTED } },
  };

  self->language = language;
  g_clear_object (&self->first_step);
  g_clear_object (&self->n_steps);
  self->first_step = add_spin (form, 0, _ ("First Step"), qs_playback_get_position (playback),
                               qs_playback_count_steps (playback));
  self->n_steps = add_spin (form, 1, _ ("Number of Steps"), DEFAULT_N_STEPS, MAX_N_STEPS);
  qs_modal_ask_async (GTK_WIDGET (self->subject.board), &question, steps_chosen_cb,
                      g_object_ref (self));
}

void
qs_watch_exporter_cancel (QsWatchExporter *self)
{
  g_return_if_fail (QS_IS_WATCH_EXPORTER (self));

  g_cancellable_cancel (self->writing);
}
