#include "qs-spin.h"

#include <math.h>

static int
input_cb (GtkSpinButton *button, double *value)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (button)));
  guint whole = gtk_spin_button_get_digits (button) == 0 ? qs_spin_parse_whole (text) : 0;
  char *end = NULL;

  if (whole > 0) {
    *value = whole;
    return TRUE;
  }

  *value = g_ascii_strtod (g_strdelimit (g_strstrip (text), ",", '.'), &end);
  if (end == text || *end != '\0' || !isfinite (*value))
    *value = gtk_spin_button_get_value (button);
  return TRUE;
}

void
qs_spin_make_forgiving (GtkSpinButton *button)
{
  g_signal_connect (button, "input", G_CALLBACK (input_cb), NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

guint
qs_spin_parse_whole (const char *text)
{
  guint64 number = 0;

  if (!g_regex_match_simple ("^\\s*\\d+([\\s,.'’]\\d{3})*\\s*$", text, 0, 0))
    return 0;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isdigit (g_utf8_get_char (text)))
      number = MIN (10 * number + g_unichar_digit_value (g_utf8_get_char (text)), G_MAXINT);
  return number;
}
