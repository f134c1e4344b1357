#include "qs-action.h"

static GSimpleAction *
look_up (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}

void
qs_action_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (look_up (map, name), enabled);
}

void
qs_action_set_state (GActionMap *map, const char *name, GVariant *state)
{
  g_simple_action_set_state (look_up (map, name), state);
}

void
qs_action_bind_enabled (GActionMap *map, const char *name, GObject *source, const char *property)
{
  g_object_bind_property (source, property, look_up (map, name), "enabled", G_BINDING_SYNC_CREATE);
}
