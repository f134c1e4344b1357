#pragma once

#include <gio/gio.h>

/* Like g_task_run_in_thread(), for a task that has a source object. There the thread may be the
 * last to let go of the task, and so finalize a widget or a model; here the caller's thread always
 * is. The task cannot return on cancel. */
void qs_task_run_in_thread (GTask *task, GTaskThreadFunc func);

/* For work that keeps the processor busy. From now on the calling thread, and every thread or
 * program that it starts, has a lower priority than the main thread. */
void qs_task_give_way (void);
