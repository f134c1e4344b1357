#include "qs-queens-board-reader.h"

#include "qs-file.h"
#include "qs-queens-palette.h"
#include "qs-queens-screenshot.h"
#include "qs-queens-text.h"
#include "qs-task.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FILE_MEGABYTES 32
#define MAX_FILE_BYTES ((gsize) MAX_FILE_MEGABYTES << 20)
#define MAX_PIXELS 50000000
#define N_VALUE_TYPES 3

/* The best comes first: a picture that is copied in a browser also offers its address as text. */
static void
list_value_types (GType types[N_VALUE_TYPES])
{
  types[0] = GDK_TYPE_TEXTURE;
  types[1] = GDK_TYPE_FILE_LIST;
  types[2] = G_TYPE_STRING;
}

static gboolean
check_picture_size (int width, int height, GError **error)
{
  if ((gint64) width * height <= MAX_PIXELS)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The picture has more than 50 million pixels"));
  return FALSE;
}

static gboolean
read_texture (QsQueensReading *reading, GdkTexture *texture, GCancellable *cancellable,
              GError **error)
{
  QsImage image = { .width = gdk_texture_get_width (texture),
                    .height = gdk_texture_get_height (texture) };

  if (!check_picture_size (image.width, image.height, error))
    return FALSE;
  image.stride = 4UL * image.width;

  gsize n_pixels = (gsize) image.width * image.height;
  g_autofree guint32 *pixels = g_new (guint32, n_pixels);
  guint32 palette[QS_QUEENS_MAX_REGIONS];

  /* It gives each pixel as the number 0xAARRGGBB. */
  gdk_texture_download (texture, (guchar *) pixels, image.stride);
  for (gsize i = 0; i < n_pixels; i++)
    pixels[i] = GUINT32_TO_BE (pixels[i] << 8);
  image.pixels = (const guint8 *) pixels;

  for (int region = 0; region < QS_QUEENS_MAX_REGIONS; region++)
    palette[region] = qs_queens_palette_get_color (region);
  reading->is_from_picture = TRUE;
  return qs_queens_read_screenshot (&reading->puzzle, &image, palette, cancellable, error);
}

static GBytes *
load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) input = qs_file_read (file, cancellable, error);

  if (input == NULL)
    return NULL;

  g_autoptr (GString) contents =
      qs_stream_read_up_to (input, MAX_FILE_BYTES + 1, cancellable, error);
  if (contents == NULL)
    return NULL;
  if (contents->len > MAX_FILE_BYTES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The file is larger than %d MB"),
                 MAX_FILE_MEGABYTES);
    return NULL;
  }
  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

static gboolean
read_file (QsQueensReading *reading, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = load_file (file, cancellable, error);

  if (contents == NULL)
    return FALSE;

  gsize length = 0;
  const char *text = g_bytes_get_data (contents, &length);

  if (g_utf8_validate_len (text, length, NULL))
    return qs_queens_read_text (&reading->puzzle, text, length, error);

  /* A small file can hold a picture that would fill the memory. */
  int width = 0;
  int height = 0;

  if (g_file_peek_path (file) != NULL)
    gdk_pixbuf_get_file_info (g_file_peek_path (file), &width, &height);
  if (!check_picture_size (width, height, error))
    return FALSE;

  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (contents, NULL);

  if (texture != NULL)
    return read_texture (reading, texture, cancellable, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The file is neither a PNG or JPEG picture nor text in UTF-8"));
  return FALSE;
}

static gboolean
read_value (QsQueensReading *reading, const GValue *value, GCancellable *cancellable,
            GError **error)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    return read_texture (reading, g_value_get_object (value), cancellable, error);
  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    return read_file (reading, g_value_get_object (value), cancellable, error);

  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  if (files != NULL)
    return read_file (reading, files->data, cancellable, error);

  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  return qs_queens_read_text (&reading->puzzle, text, text != NULL ? strlen (text) : 0, error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer value, GCancellable *cancellable)
{
  g_autofree QsQueensReading *reading = g_new0 (QsQueensReading, 1);
  GError *error = NULL;

  if (read_value (reading, value, cancellable, &error))
    g_task_return_pointer (task, g_steal_pointer (&reading), g_free);
  else
    g_task_return_error (task, error);
}

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static void
start_reading (GTask *task, const GValue *value)
{
  GValue *copy = g_value_init (g_new0 (GValue, 1), G_VALUE_TYPE (value));

  g_value_copy (value, copy);
  g_task_set_task_data (task, copy, free_value);
  qs_task_run_in_background (task, read_in_thread);
}

static GTask *
new_task (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, new_task);
  return task;
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    start_reading (task, value);
  else
    g_task_return_error (task, error);
}

GtkDropTarget *
qs_queens_new_drop_target (void)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[N_VALUE_TYPES];

  list_value_types (types);
  gtk_drop_target_set_gtypes (target, types, N_VALUE_TYPES);
  return target;
}

void
qs_queens_read_value_async (const GValue *value, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (G_IS_VALUE (value));

  g_autoptr (GTask) task = new_task (cancellable, callback, user_data);

  start_reading (task, value);
}

void
qs_queens_read_clipboard_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GDK_IS_CLIPBOARD (clipboard));

  g_autoptr (GTask) task = new_task (cancellable, callback, user_data);
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  GType types[N_VALUE_TYPES];

  list_value_types (types);
  for (int i = 0; i < N_VALUE_TYPES; i++) {
    if (gdk_content_formats_contain_gtype (formats, types[i])) {
      gdk_clipboard_read_value_async (clipboard, types[i], G_PRIORITY_DEFAULT, cancellable,
                                      clipboard_read_cb, g_steal_pointer (&task));
      return;
    }
  }
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                           _ ("Copy an ID, a grid or a screenshot first"));
}

QsQueensReading *
qs_queens_read_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, new_task), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
