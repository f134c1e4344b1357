/* GTypes for those values of the rules engine that properties and signals carry. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-result.h"

#include <glib-object.h>

#define QS_TYPE_GO_COLOR (qs_go_color_get_type ())
GType qs_go_color_get_type (void);

#define QS_TYPE_GO_MOVE (qs_go_move_get_type ())
GType qs_go_move_get_type (void);

#define QS_TYPE_GO_CAPTURE (qs_go_capture_get_type ())
GType qs_go_capture_get_type (void);

#define QS_TYPE_GO_RESULT (qs_go_result_get_type ())
GType qs_go_result_get_type (void);
