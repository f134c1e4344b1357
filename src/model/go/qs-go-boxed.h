/* GTypes for the rules engine's structures that travel in signals. */
#pragma once

#include "qs-go-board.h"

#include <glib-object.h>

#define QS_TYPE_GO_MOVE (qs_go_move_get_type ())
GType qs_go_move_get_type (void);

#define QS_TYPE_GO_CAPTURE (qs_go_capture_get_type ())
GType qs_go_capture_get_type (void);
