#include "signal-log.h"

GtSignalLogger *
log_signals (gpointer object, const char *names)
{
  GtSignalLogger *logger = gt_signal_logger_new ();
  g_auto (GStrv) signal_names = g_strsplit (names, " ", -1);

  for (char **name = signal_names; *name != NULL; name++)
    gt_signal_logger_connect (logger, object, *name);
  return logger;
}

void
pop_signal (GtSignalLogger *logger, gpointer object, const char *name)
{
  gt_signal_logger_assert_emission_pop (logger, object, name, NULL);
}
