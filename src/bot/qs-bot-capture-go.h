/* Playing Capture Go, which the first to take some stones wins. A network knows only the game for
 * territory, so captures are read out here, and its opinion decides among the moves that do best.
 */
#pragma once

#include "qs-bot-evaluator.h"

/* Reads up to @depth moves ahead, and makes every move of @evaluation illegal that captures less or
 * loses more than another. Of the rest, those that take liberties from a weak group get likelier.
 * One move sees a capture, two an atari, three a double atari, and more a ladder. */
void qs_bot_capture_go_narrow (const QsBotGame *game, int depth, QsBotEvaluation *evaluation);

/* The likeliest legal move of @evaluation on a liberty of a group that cannot live, or else
 * QS_GO_PASS. */
QsGoPoint qs_bot_capture_go_attack_dead (const QsBotGame *game, const QsBotEvaluation *evaluation);
