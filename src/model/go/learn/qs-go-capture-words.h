/* What is said of the steps of a capture. */
#pragma once

#include "qs-go-capture-trace.h"
#include "qs-playback.h"

/* Returns: (transfer full): the last step of @replay in a sentence, or at the start, the idea. */
char *qs_go_capture_words_for_step (const QsGoCaptureStart *start, const QsGoCaptureReplay *replay);

QsFrame qs_go_capture_words_for_frame (const QsGoCaptureReplay *replay, guint index);
void qs_go_capture_words_for_memory (const QsGoCaptureStart *start, const QsGoCaptureReplay *replay,
                                     QsMemory *memory);

/* The question that @replay has come to, and that @outcome answers. */
QsQuizQuestion qs_go_capture_words_for_question (const QsGoCaptureReplay *replay,
                                                 const QsGoCaptureStep *outcome);
