/* Finding nodes in a record. Each search returns a node (transfer none), or NULL if it finds
 * none. */
#pragma once

#include "qs-go-cursor.h"

typedef gboolean (*QsGoNodeTest) (const QsGoNode *node);

/* Whether it has a comment, a name, or an annotation such as "good move". */
gboolean qs_go_node_has_comment (const QsGoNode *node);

/* The nearest node of the cursor's line, before or after the current one, that passes @test. */
const QsGoNode *qs_go_search_line (const QsGoCursor *cursor, QsGoNodeTest test, gboolean backward);

/* The move that played the stone on @point or, failing that, the line's next or last move there. */
const QsGoNode *qs_go_search_point (const QsGoCursor *cursor, QsGoPoint point);

/* The next node in pre-order, going round from the end to the start, that has @text in its
 * comment or name in any case, or whose move is on the point that @text names. */
const QsGoNode *qs_go_search_text (const QsGoCursor *cursor, const char *text, gboolean backward);
