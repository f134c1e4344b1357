/* Records an object's signals, so that a test can check their order. */
#pragma once

#include <libglib-testing/signal-logger.h>

/* @names are separated by spaces. */
GtSignalLogger *log_signals (gpointer object, const char *names);

/* Asserts that the oldest emission in the log is this one, which has no arguments. */
void pop_signal (GtSignalLogger *logger, gpointer object, const char *name);
