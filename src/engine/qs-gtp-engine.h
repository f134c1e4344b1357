/* Another program as an engine, by the Go Text Protocol. */
#pragma once

#include "qs-go-engine.h"

#define QS_TYPE_GTP_ENGINE (qs_gtp_engine_get_type ())
G_DECLARE_FINAL_TYPE (QsGtpEngine, qs_gtp_engine, QS, GTP_ENGINE, QsGoEngine)

/* The first of @arguments is the program. */
QsGoEngine *qs_gtp_engine_new (const char *const *arguments);

/* Fails on a board that the protocol has no letters for. */
gboolean qs_gtp_engine_check_board (const QsGoSetup *setup, GError **error);

/* What it calls itself, once it has started. */
const char *qs_gtp_engine_get_name (QsGtpEngine *self);
