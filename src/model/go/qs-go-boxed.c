#include "qs-go-boxed.h"

static QsGoMove *
copy_move (const QsGoMove *move)
{
  return g_memdup2 (move, sizeof *move);
}

static QsGoCapture *
copy_capture (const QsGoCapture *capture)
{
  return g_memdup2 (capture, sizeof *capture);
}

static QsGoResult *
copy_result (const QsGoResult *result)
{
  return g_memdup2 (result, sizeof *result);
}

G_DEFINE_ENUM_TYPE (QsGoColor, qs_go_color, G_DEFINE_ENUM_VALUE (QS_GO_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (QS_GO_BLACK, "black"),
                    G_DEFINE_ENUM_VALUE (QS_GO_WHITE, "white"))
G_DEFINE_BOXED_TYPE (QsGoMove, qs_go_move, copy_move, g_free)
G_DEFINE_BOXED_TYPE (QsGoCapture, qs_go_capture, copy_capture, g_free)
G_DEFINE_BOXED_TYPE (QsGoResult, qs_go_result, copy_result, g_free)
