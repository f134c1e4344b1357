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

G_DEFINE_BOXED_TYPE (QsGoMove, qs_go_move, copy_move, g_free)
G_DEFINE_BOXED_TYPE (QsGoCapture, qs_go_capture, copy_capture, g_free)
