#include "qs-spin.h"

#include <math.h>

#define GROUP_LENGTH 3

static const char *
skip_space (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
is_group_separator (gunichar c)
{
  return g_unichar_isspace (c) || g_utf8_strchr (",.'’", -1, c) != NULL;
}

/* Appends the digits at @text, in any script, to @number. Returns how many there were. */
static int
read_digits (const char **text, guint64 *number)
{
  int count = 0;

  for (; g_unichar_isdigit (g_utf8_get_char (*text)); *text = g_utf8_next_char (*text)) {
    *number = MIN (10 * *number + g_unichar_digit_value (g_utf8_get_char (*text)), G_MAXINT);
    count++;
  }
  return count;
}

static gboolean
parse_whole (const char *text, double *value)
{
  guint64 number = 0;

  text = skip_space (text);
  if (read_digits (&text, &number) == 0)
    return FALSE;

  while (*skip_space (text) != '\0') {
    if (!is_group_separator (g_utf8_get_char (text)))
      return FALSE;
    text = g_utf8_next_char (text);
    if (read_digits (&text, &number) != GROUP_LENGTH)
      return FALSE;
  }
  *value = (double) number;
  return TRUE;
}

/* With a decimal point or a decimal comma. */
static gboolean
parse_decimal (const char *text, double *value)
{
  g_autofree char *ascii = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  char *end = NULL;

  *value = g_ascii_strtod (ascii, &end);
  return end != ascii && *end == '\0' && isfinite (*value);
}

static int
input_cb (GtkSpinButton *button, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  gboolean takes_whole_numbers = gtk_spin_button_get_digits (button) == 0;

  /* Where fractions are allowed, "1,500" is one and a half. */
  if (takes_whole_numbers && parse_whole (text, value))
    return TRUE;
  if (!parse_decimal (text, value))
    *value = gtk_spin_button_get_value (button);
  return TRUE;
}

void
qs_spin_ignore_wheel (GtkWidget *control)
{
  g_return_if_fail (GTK_IS_WIDGET (control));

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

void
qs_spin_make_lenient (GtkSpinButton *button)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (button));

  qs_spin_ignore_wheel (GTK_WIDGET (button));
  g_signal_connect (button, "input", G_CALLBACK (input_cb), NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

guint
qs_spin_parse_whole (const char *text)
{
  g_return_val_if_fail (text != NULL, 0);

  double number = 0;

  return parse_whole (text, &number) ? (guint) number : 0;
}
