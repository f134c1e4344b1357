#pragma once

#include <gio/gio.h>

/* Like g_task_run_in_thread(), for a task that has a source object. There the thread may be the
 * last to let go of the task, and so finalize a widget or a model; here the caller's thread always
 * is. The task cannot return on cancel. */
void qs_task_run_in_thread (GTask *task, GTaskThreadFunc func);

/* Like g_task_run_in_thread(), for work that keeps the processor busy. It has a lower priority than
 * the main thread, and so has every thread or program that it starts. As there, the thread may be
 * the last to let go of the task. */
void qs_task_run_in_background (GTask *task, GTaskThreadFunc func);

/* Gives the calling thread that lower priority for good, so it must not be one of a pool. */
void qs_task_give_way (void);
