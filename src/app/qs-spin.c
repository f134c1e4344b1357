#include "qs-spin.h"

#include <math.h>

static int
input_cb (GtkSpinButton *button, double *value)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (button)));
  char *end = NULL;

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
