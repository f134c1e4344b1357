/* Changing the GSimpleActions of a map by their names. */
#pragma once

#include <gio/gio.h>

void qs_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);

/* It takes over a floating @state. */
void qs_action_set_state (GActionMap *map, const char *name, GVariant *state);

/* Keeps the action enabled for as long as a boolean @property of @source is set. */
void qs_action_bind_enabled (GActionMap *map, const char *name, GObject *source,
                             const char *property);
