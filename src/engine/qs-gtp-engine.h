/* A QsGoEngine that is another program, driven by the Go Text Protocol. The engine owns that
 * program's process, which starts with the first request and is killed on finalization.
 *
 * A request that stalls goes on waiting, but fails with G_IO_ERROR_TIMED_OUT at a deadline that is
 * a multiple of the engine's patience. */
#pragma once

#include "qs-go-engine.h"

#define QS_TYPE_GTP_ENGINE (qs_gtp_engine_get_type ())
G_DECLARE_FINAL_TYPE (QsGtpEngine, qs_gtp_engine, QS, GTP_ENGINE, QsGoEngine)

/* Copies @arguments, of which the first is the program.
 * Returns: (transfer full) */
QsGoEngine *qs_gtp_engine_new (const char *const *arguments);

/* Fails on a board with more columns than the protocol has letters for. */
gboolean qs_gtp_engine_check_board (const QsGoSetup *setup, GError **error);

/* Whether the program knows a command for analysis. It must have started. */
gboolean qs_gtp_engine_can_analyse (QsGtpEngine *self);

/* Returns: (transfer none) (nullable): what the program calls itself, once it has started */
const char *qs_gtp_engine_get_name (QsGtpEngine *self);
