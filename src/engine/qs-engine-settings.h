/* The opponents that the settings know of: outside engines, and the built-in one's network. Every
 * text, list and engine that these return is the caller's. */
#pragma once

#include "qs-bot-installed.h"
#include "qs-go-engine.h"

/* The names of those that the user has added, and then GNU Go if it is installed. */
GStrv qs_engine_settings_list_engines (GSettings *settings);
gboolean qs_engine_settings_is_added (GSettings *settings, const char *name);

/* The program and its arguments, or NULL if there is no such engine. */
GStrv qs_engine_settings_dup_command (GSettings *settings, const char *name);

/* Takes the place of @old_name, or else comes last. With no @name, it only removes @old_name. */
void qs_engine_settings_set_engine (GSettings *settings, const char *old_name, const char *name,
                                    const char *const *command);

/* Whether the engine @name is known to analyse. That is remembered for its command, so that another
 * command under the same name must show it anew. */
gboolean qs_engine_settings_is_analyser (GSettings *settings, const char *name);
void qs_engine_settings_remember_analyser (GSettings *settings, const char *name);

/* The seconds that an outside engine may stay silent before the user is told. */
int qs_engine_settings_get_patience (GSettings *settings);

/* The path that the user chose for @role, or the empty text. */
char *qs_engine_settings_dup_network (GSettings *settings, QsBotRole role);
void qs_engine_settings_set_network (GSettings *settings, QsBotRole role, const char *path);

/* Whether one is chosen and there, or installed. */
gboolean qs_engine_settings_has_human_network (GSettings *settings);

/* Calls @callback on @object, for as long as that lasts, when other networks may be the best. */
void qs_engine_settings_follow_networks (GSettings *settings, GCallback callback, gpointer object);

/* The built-in engine; and the one that analyses, which is the quick one unless another is chosen.
 */
QsGoEngine *qs_engine_settings_new_bot (GSettings *settings, QsBotRole role);
QsGoEngine *qs_engine_settings_new_analyser (GSettings *settings);
