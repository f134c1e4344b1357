/* Finding nodes in a record. */
#pragma once

#include "qs-go-cursor.h"

typedef gboolean (*QsGoNodeTest) (const QsGoNode *node);

gboolean qs_go_node_has_comment (const QsGoNode *node);
gboolean qs_go_node_is_fork (const QsGoNode *node);

/* The nearest node of the cursor's line that passes @test, or NULL. */
const QsGoNode *qs_go_search_line (const QsGoCursor *cursor, QsGoNodeTest test, gboolean backward);

/* The move that played the stone on @point or, failing that, the line's next or last move there. */
const QsGoNode *qs_go_search_point (const QsGoCursor *cursor, QsGoPoint point);

/* The next node in reading order, going round from the end to the start, that has @text in its
 * comment or name in any case, or whose move is on the point that @text names. */
const QsGoNode *qs_go_search_text (const QsGoCursor *cursor, const char *text, gboolean backward);
