/* A record has too little text for a general detector. Instead we read it in each likely encoding
 * and add up how surprising its characters would be: a cost is a negated log-probability. */
#include "qs-charset-guess.h"

#define SAMPLE_BYTES 2000 /* Outside ASCII. */
#define COST_ASCII 3.5
#define COST_COMMON 6.0
#define COST_RARE 15.0
#define COST_IMPOSSIBLE 30.0
#define BONUS_FOR_DECLARED 15.0 /* For the encoding that the file names. */
#define COST_WITHIN_WORD 4.5    /* For an ideograph straight after a small Latin letter. */

typedef struct {
  guint16 first;
  guint16 last;
  double cost;
} Block;

typedef struct {
  const char *name;
  Block blocks[5];    /* Of two-byte codes; none in a one-byte encoding. */
  guchar min_trail;   /* A second byte below this is in a later, rarely used extension. */
  const char *common; /* Characters that are frequent in names and in talk about Go. */
} Encoding;

static const Encoding encodings[] = {
  { .name = "CP1252", .common = "áäåçéèíñóöøüß" },
  { .name = "GB18030",
    .blocks = { { 0xa1a1, 0xa1bf, 6.5 },
                { 0xa3a1, 0xa3fe, 7 },
                { 0xb0a1, 0xd7fe, 8.8 },
                { 0xd8a1, 0xf7fe, 12 } },
    .min_trail = 0xa1,
    .common = "的一是不了在有人这中大为上个我你他来时到就出也可以要下好后对没很黑白棋手方段级胜"
              "负局赛目半子盘先让贴第届轮战杯围国韩日本年月初二三四五六七八九十王李张刘陈杨黄赵"
              "吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许常古柯聂孔江朴金崔申曹明华文平小海东春清" },
  { .name = "CP949",
    .blocks = { { 0xa1a1, 0xa1bf, 8 }, { 0xb0a1, 0xc8fe, 9.6 }, { 0xcaa1, 0xfdfe, 12.5 } },
    .min_trail = 0xa1,
    .common = "이다는의에을를가하고한지서로기사은도리자대수시어나인아정그들해있것습니요흑백단급"
              "승패국전집반불계바둑회결선년월일초김박최강조윤장임오신권황안송류유홍문양손배허남"
              "원변목세돌창호훈현환진민영준성동철재상우석희주태규용경" },
  { .name = "CP932",
    .blocks = { { 0x8140, 0x817e, 6.5 },
                { 0x824f, 0x829e, 8 },
                { 0x829f, 0x8396, 5.5 },
                { 0x889f, 0x9872, 8.6 },
                { 0x989f, 0xeaa4, 13 } },
    .min_trail = 0x40,
    .common = "黒白段級勝負局戦目半手番先中押第期回本因坊名人棋聖碁年月日初一二三四五六七八九十"
              "山田川井藤村林小大木下上野高石原松武宮加太郎秀" },
  { .name = "CP950",
    .blocks = { { 0xa140, 0xa17e, 6.5 }, { 0xa440, 0xc67e, 9.4 }, { 0xc940, 0xf9d5, 13.5 } },
    .min_trail = 0x40,
    .common = "的一是不了在有人這中大為上個我你他來時到就出也可以要下好後對沒很黑白棋手方段級勝"
              "負局賽目半子盤先讓貼第屆輪戰盃圍國韓日本年月初二三四五六七八九十王李張劉陳楊黃趙"
              "吳周林許蕭謝俊" },
  { .name = "CP1251", .common = "оеаинтсрвлкм" },
};

/* Returns 0 if the bytes are not one character. */
static gunichar
decode (GIConv converter, const char *bytes, gsize length)
{
  char buffer[8] = "";
  char *input = (char *) bytes;
  char *output = buffer;
  gsize room = sizeof buffer - 1;

  if (g_iconv (converter, &input, &length, &output, &room) == (gsize) -1)
    return 0;
  return g_utf8_get_char (buffer);
}

static double
cost_of_pair (const Encoding *encoding, gunichar character, guchar lead, guchar trail)
{
  guint16 code = lead << 8 | trail;

  if (g_utf8_strchr (encoding->common, -1, character) != NULL)
    return COST_COMMON;
  for (gsize i = 0; i < G_N_ELEMENTS (encoding->blocks) && trail >= encoding->min_trail; i++)
    if (code >= encoding->blocks[i].first && code <= encoding->blocks[i].last)
      return encoding->blocks[i].cost;
  return COST_RARE;
}

/* Accented letters stand among plain ones, and Cyrillic letters among their own kind. */
static double
cost_of_byte (const Encoding *encoding, gunichar character, gunichar before, char after)
{
  gboolean common = g_utf8_strchr (encoding->common, -1, character) != NULL;
  gboolean beside_ascii = (before < 0x80 && g_ascii_isalpha (before)) || g_ascii_isalpha (after);
  double cost = g_unichar_isupper (character) && g_unichar_isalpha (before) ? 3 : 0;

  switch (g_unichar_isalpha (character) ? g_unichar_get_script (character)
                                        : G_UNICODE_SCRIPT_COMMON) {
  case G_UNICODE_SCRIPT_LATIN:
    return cost + (common ? 4.5 : 6.5) + (beside_ascii ? 0 : 3) + (before >= 0x80 ? 3 : 0);
  case G_UNICODE_SCRIPT_CYRILLIC:
    return cost + (common ? 2.9 : 4.4) + (beside_ascii ? 7 : 0) +
           (character < 0x410 || character > 0x451 ? 5 : 0);
  default:
    return before >= 0x80 ? 11 : 8.5;
  }
}

static double
cost_of_text (const Encoding *encoding, const char *bytes, const char *end)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding->name);
  gunichar before = 0;
  double cost = 0;

  if (converter == (GIConv) -1)
    return G_MAXDOUBLE;

  for (const char *c = bytes; c < end; c++) {
    gboolean is_ascii = (guchar) *c < 0x80;
    gunichar character = is_ascii ? (guchar) *c : decode (converter, c, 1);
    gboolean is_pair = !is_ascii && character == 0 && encoding->min_trail != 0;

    if (is_pair)
      character = decode (converter, c, 2);
    if (is_ascii) {
      cost += COST_ASCII;
    } else if (character == 0) {
      cost += COST_IMPOSSIBLE;
    } else if (is_pair) {
      cost += cost_of_pair (encoding, character, c[0], c[1]);
      cost += before < 0x80 && g_ascii_islower (before) ? COST_WITHIN_WORD : 0;
      if (c[1] == ']' && (g_ascii_isupper (c[2]) || g_ascii_isspace (c[2]) || c[2] == ';'))
        cost += COST_RARE; /* That bracket seems to end a value. */
      c++;
    } else {
      cost += cost_of_byte (encoding, character, before, c[1]);
    }
    before = character;
  }
  g_iconv_close (converter);
  return cost;
}

const char *
qs_charset_guess (const char *bytes, gsize length, const char *declared)
{
  const char *end = bytes;
  const char *best = "UTF-8";
  double least_cost = G_MAXDOUBLE;

  for (int n_sampled = 0; end < bytes + length && n_sampled < SAMPLE_BYTES; end++)
    if ((guchar) *end >= 0x80)
      n_sampled++;

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    double cost = cost_of_text (&encodings[i], bytes, end);

    if (g_strcmp0 (declared, encodings[i].name) == 0)
      cost -= BONUS_FOR_DECLARED;
    if (cost < least_cost) {
      least_cost = cost;
      best = encodings[i].name;
    }
  }
  return best;
}
