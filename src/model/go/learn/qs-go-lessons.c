#include "qs-go-lessons.h"

#include "qs-go-value.h"

#include <glib/gi18n.h>

#define MAX_TEXTS 4

/* In the record, a digit stands for the text of that number. The first is the title. */
static const struct {
  const char *record;
  const char *texts[MAX_TEXTS];
} lessons[] = {
  { "(;SZ[5]GN[0]C[1]AW[cc]AB[bc][cb]CR[dc][cd](;B[dc]TE[1]C[2])(;B[cd]TE[1]C[2]))",
    { N_ ("Liberties"),
      N_ ("Players take turns to put a stone on a crossing. The empty points next to a stone, "
          "along the lines, are its liberties. The white stone has two left. You are Black: take "
          "one away."),
      N_ ("One liberty is left. This is called atari.") } },
  { "(;SZ[7]GN[0]C[1]AW[cc][dc][dd][ed]AB[bc][cb][cd][db][ec][de][fd];B[ee]QST[]TE[1]C[2])",
    { N_ ("Capture"),
      N_ ("Stones that touch along the lines form a group, and share their liberties. Take the "
          "last liberty of the white group, and watch each stone being checked for one."),
      N_ ("None of the four had a liberty, so the whole group left the board. Its stones are your "
          "prisoners.") } },
  { "(;SZ[7]GN[0]C[1]AB[dd]AW[cd][dc][ed];B[de]TE[1]C[2]CR[ce][ee][df])",
    { N_ ("Escape"), N_ ("Your stone is in atari. Give it more liberties."),
      N_ ("Together the two stones have three liberties.") } },
  { "(;SZ[5]GN[0]C[1]AW[ba][ab][bb][de][ed][dd]AB[ce][cd][dc][ec]CR[aa][ee];B[ee]TE[1]C[2])",
    { N_ ("Suicide"),
      N_ ("You may not play where your stone would have no liberty, unless it captures. Try both "
          "circles: only one is allowed."),
      N_ ("The white stones were taken off first, and that gave yours its liberties.") } },
  { "(;SZ[7]GN[0]C[1]AB[cb][bc][cd]AW[cc][db][ec][dd];B[dc];W[ef]C[2];B[cc]TE[1]C[3])",
    { N_ ("Ko"), N_ ("Capture the white stone that is in atari."),
      N_ ("Taking back at once would repeat the position for ever, so the rule of ko made White "
          "play elsewhere. Now White could take back. Prevent it."),
      N_ ("Your stones are connected, and the ko is over.") } },
  { "(;SZ[6]GN[0]C[1]AW[cc]AB[bc][cb][db];B[cd];W[dc]C[2];B[ec];W[dd];B[de];W[ed];B[fd];W[ee](;B["
    "ef];W[fe];B[ff]TE[1]C[3])(;B[fe];W[ef];B[df]TE[1]C[3]))",
    { N_ ("Ladders"), N_ ("Put the white stone in atari from below."),
      N_ ("White ran. Block its way with another atari, and keep doing so."),
      N_ ("A group in a ladder never gets a third liberty, and the edge ends the chase.") } },
  { "(;SZ[7]GN[0]C[1]AB[ab:db][da]AW[ac:ec][ea][eb];B[ba]TE[1]C[2]CR[aa][ca])",
    { N_ ("Two Eyes"),
      N_ ("A point that one side has surrounded is an eye. Your group is shut in. Divide its room "
          "into two eyes."),
      N_ ("White may play in neither, because each would be suicide. So a group with two eyes can "
          "never be captured.") } },
  { "(;SZ[7]GN[0]C[1]AW[dg][df:gf]AB[ce:ge][cf][cg];B[fg]TE[1]C[2])",
    { N_ ("Dead Groups"), N_ ("Now White wants two eyes. Get there first."),
      N_ ("White can capture your stone, but is left with one eye. The group is dead, and is taken "
          "off at the end without more moves.") } },
  { "(;SZ[7]GN[0]C[1]AW[ab:fb][fa]AB[ac:gc][ga][gb][ba][da];B[ca]TE[1]C[2]CR[aa][ea])",
    { N_ ("Seki"), N_ ("White is about to capture your two stones on the edge. Join them."),
      N_ ("Whoever plays on a circle ends in atari and loses by it, so nobody does. This is seki: "
          "both sides live, and neither has territory here.") } },
  { "(;SZ[5]GN[0]C[1]AB[ca:cd]AW[da:de];B[ce]TE[1]C[2])",
    { N_ ("Ending the Game"),
      N_ ("The empty points that you have walled in are your territory. Your wall still has a gap. "
          "Close it."),
      N_ ("Now no move gains anything. Both players pass, and that ends the game.") } },
  { "(;SZ[7]KM[6.5]GN[0]C[1]AB[ca:cg][da:dc]AW[ea:eg][de:dg][bb];B[dd]TE[1]C[2]TB[aa:bg]TW[fa:gg])",
    { N_ ("Counting"), N_ ("A point that touches both colours is nobody’s. Fill the last one."),
      N_ ("Each side has 14 points of territory. The dead white stone is your prisoner, which "
          "makes 15. White gets 6.5 points of komi for moving second, and wins by 5.5. Those are "
          "all the rules: try a new game on 9 × 9 against Level 1.") } },
};

static void
translate (QsGoNode *node, const char *id, const char *const *texts)
{
  const char *number = qs_go_node_get (node, id);

  if (number != NULL)
    qs_go_node_set_text (node, id, _ (texts[g_ascii_digit_value (number[0])]));
}

QsCollection *
qs_go_lessons_new (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    g_string_append (text, lessons[i].record);

  QsCollection *collection = qs_collection_restore (text->str, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++) {
    QsGoNode *root = qs_collection_get (collection, i)->root;

    translate (root, "GN", lessons[i].texts);
    for (QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root))
      translate (node, "C", lessons[i].texts);
  }
  return collection;
}
