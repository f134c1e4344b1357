/* What the monkey can do. It finds controls and keys by looking, so new ones are tried too. */
#pragma once

#include <adwaita.h>

typedef struct {
  GApplication *application;
  GRand *random;
  const char *own_record; /* The text of one more record to open, or NULL. */

  /* The next action opens its popover. The window must come to rest first, since GTK warns if the
   * button is then off the screen. */
  GtkWidget *menu_button;
} Monkey;

/* Does one thing, and says what. */
char *monkey_act (Monkey *self);

/* As a file chooser would: @name is for saving. It may be NULL, as after Cancel. */
GFile *monkey_pick_file (Monkey *self, const char *name);
