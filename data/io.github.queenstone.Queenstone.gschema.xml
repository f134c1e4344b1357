<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="queenstone">
  <!-- The values are those of QsGoRuleSet. -->
  <enum id="io.github.queenstone.Queenstone.GoRules">
    <value nick="japanese" value="0"/>
    <value nick="korean" value="1"/>
    <value nick="chinese" value="2"/>
    <value nick="aga" value="3"/>
    <value nick="new-zealand" value="4"/>
    <value nick="tromp-taylor" value="5"/>
  </enum>
  <!-- The values are those of QsGoBatchState. -->
  <enum id="io.github.queenstone.Queenstone.BatchState">
    <value nick="idle" value="0"/>
    <value nick="running" value="1"/>
    <value nick="paused" value="3"/>
  </enum>
  <!-- The values are those of QsLanguage. -->
  <enum id="io.github.queenstone.Queenstone.Language">
    <value nick="words" value="0"/>
    <value nick="c11" value="1"/>
    <value nick="python" value="2"/>
  </enum>
  <!-- The values are those of QsGoTimingKind. -->
  <enum id="io.github.queenstone.Queenstone.GoClock">
    <value nick="none" value="0"/>
    <value nick="absolute" value="1"/>
    <value nick="byo-yomi" value="2"/>
    <value nick="canadian" value="3"/>
    <value nick="fischer" value="4"/>
  </enum>
  <!-- The values are those of QsWood. -->
  <enum id="io.github.queenstone.Queenstone.Wood">
    <value nick="kaya" value="0"/>
    <value nick="maple" value="1"/>
    <value nick="cherry" value="2"/>
    <value nick="flat" value="3"/>
  </enum>
  <!-- The values are those of QsStones. -->
  <enum id="io.github.queenstone.Queenstone.Stones">
    <value nick="slate-and-shell" value="0"/>
    <value nick="yunzi" value="1"/>
    <value nick="flat" value="2"/>
  </enum>
  <!-- The values are those of Confirming, in the board view. -->
  <enum id="io.github.queenstone.Queenstone.Confirming">
    <value nick="never" value="0"/>
    <value nick="touch" value="1"/>
    <value nick="always" value="2"/>
  </enum>
  <schema id="io.github.queenstone.Queenstone" path="/io/github/queenstone/Queenstone/">
    <key name="show-liberties" type="b">
      <default>false</default>
      <summary>Count the liberties of the group that is pointed at, and mark groups in atari</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Label the rows and columns of both boards</summary>
    </key>
    <key name="show-move-numbers" type="b">
      <default>false</default>
      <summary>Write on each Go stone the number of its move</summary>
    </key>
    <key name="show-next-moves" type="b">
      <default>true</default>
      <summary>Mark the moves that follow in the record, in Study</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Show the sidebar</summary>
    </key>
    <key name="go-sidebar-width" type="i">
      <range min="0" max="100000"/>
      <default>0</default>
      <summary>The width of the sidebar beside the Go board, or 0 for what the board leaves</summary>
    </key>
    <key name="go-wood" enum="io.github.queenstone.Queenstone.Wood">
      <default>"kaya"</default>
      <summary>The look of the Go board</summary>
    </key>
    <key name="go-stones" enum="io.github.queenstone.Queenstone.Stones">
      <default>"slate-and-shell"</default>
      <summary>The look of the Go stones</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play a sound when a piece is put down</summary>
    </key>
    <key name="confirm-moves" enum="io.github.queenstone.Queenstone.Confirming">
      <default>"touch"</default>
      <summary>When a point must be pressed twice</summary>
    </key>
    <key name="window-width" type="i">
      <range min="100" max="16384"/>
      <default>1100</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="100" max="16384"/>
      <default>780</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximised</summary>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="go"/>
        <choice value="queens"/>
      </choices>
      <default>"go"</default>
      <summary>The page that Queenstone opens on</summary>
    </key>
    <key name="go-width" type="i">
      <range min="2" max="52"/>
      <default>19</default>
      <summary>Width of the Go board at start-up</summary>
    </key>
    <key name="go-height" type="i">
      <range min="2" max="52"/>
      <default>19</default>
      <summary>Height of the Go board at start-up</summary>
    </key>
    <key name="go-rules" enum="io.github.queenstone.Queenstone.GoRules">
      <default>"japanese"</default>
      <summary>Go rules at start-up</summary>
    </key>
    <key name="go-black" type="s">
      <default>"person"</default>
      <summary>Who played Black in the last new game</summary>
    </key>
    <key name="go-white" type="s">
      <default>"level:1"</default>
      <summary>Who played White in the last new game</summary>
    </key>
    <key name="player-name" type="s">
      <default>""</default>
      <summary>The name that records give the person who plays against an engine</summary>
    </key>
    <key name="go-capture-goal" type="i">
      <range min="0" max="99"/>
      <default>0</default>
      <summary>The prisoners that win a new game of Capture Go, or 0 for ordinary Go</summary>
    </key>
    <key name="go-nigiri" type="b">
      <default>false</default>
      <summary>Draw for colours in a new game</summary>
    </key>
    <key name="go-teaching" type="i">
      <range min="0" max="99"/>
      <default>0</default>
      <summary>The points that a move may lose before a teaching game objects, or 0 for none</summary>
    </key>
    <key name="go-clock" enum="io.github.queenstone.Queenstone.GoClock">
      <default>"none"</default>
      <summary>The clock of the last new game</summary>
    </key>
    <key name="go-main-time" type="i">
      <range min="0" max="36000"/>
      <default>0</default>
      <summary>Its main time, in seconds</summary>
    </key>
    <key name="go-extra-time" type="i">
      <range min="0" max="3600"/>
      <default>0</default>
      <summary>Its period or increment, in seconds</summary>
    </key>
    <key name="go-periods" type="i">
      <range min="0" max="99"/>
      <default>0</default>
      <summary>Its number of periods, or of stones in a period</summary>
    </key>
    <key name="go-run" type="(ii)">
      <default>(0, 0)</default>
      <summary>The level last played against, and the wins in a row there; losses count downward</summary>
    </key>
    <key name="network" type="ay">
      <default>b''</default>
      <summary>The network file of the built-in opponent, or “built-in”, or empty for the best that is installed or built in</summary>
    </key>
    <key name="human-network" type="ay">
      <default>b''</default>
      <summary>The file of the network that imitates ranks, or empty for one that is installed</summary>
    </key>
    <key name="network-mirror" type="s">
      <default>''</default>
      <summary>The address of a folder to download networks from, in place of their publishers</summary>
    </key>
    <key name="network-speeds" type="a{sv}">
      <default>{}</default>
      <summary>The evaluations a second that were measured, by the name of each network’s file</summary>
    </key>
    <key name="study-rank" type="i">
      <range min="0" max="29"/>
      <default>0</default>
      <summary>The rank whose moves Study shows, from 1 for 9 dan to 29 for 20 kyu, or 0 for none</summary>
    </key>
    <key name="engines" type="a{sas}">
      <default>{}</default>
      <summary>Outside engines by name, each with its program and arguments</summary>
    </key>
    <key name="engine-patience" type="i">
      <range min="1" max="3600"/>
      <default>20</default>
      <summary>Seconds of silence after which an outside engine is reported</summary>
    </key>
    <key name="analysis-engine" type="s">
      <default>""</default>
      <summary>The outside engine that analyses, or empty for the built-in one</summary>
    </key>
    <key name="analysing-commands" type="as">
      <default>[]</default>
      <summary>The commands of the outside engines that are known to analyse</summary>
    </key>
    <key name="show-candidates" type="b">
      <default>true</default>
      <summary>Mark the best moves, in Study</summary>
    </key>
    <key name="show-ownership" type="b">
      <default>false</default>
      <summary>Show whose each point is likely to be, in Study</summary>
    </key>
    <key name="review-visits" type="i">
      <range min="1" max="1000000"/>
      <default>64</default>
      <summary>How many positions a review looks at for each move</summary>
    </key>
    <key name="library-names" type="as">
      <default>[]</default>
      <summary>Other names under which you play</summary>
    </key>
    <key name="library-review" enum="io.github.queenstone.Queenstone.BatchState">
      <default>'idle'</default>
      <summary>Whether games of the library are being reviewed</summary>
    </key>
    <key name="archive-address" type="s">
      <default>'https://homepages.cwi.nl/~aeb/go/games/games.tgz'</default>
      <summary>The address of the archive of professional games</summary>
    </key>
    <key name="online-go-address" type="s">
      <default>'https://online-go.com'</default>
      <summary>The address of the Online Go Server</summary>
    </key>
    <key name="online-go-pause" type="i">
      <range min="0" max="60000"/>
      <default>1000</default>
      <summary>The milliseconds between two requests to it</summary>
    </key>
    <key name="graph-shows-chance" type="b">
      <default>false</default>
      <summary>Graph the chance to win, rather than the lead</summary>
    </key>
    <key name="watch-language" enum="io.github.queenstone.Queenstone.Language">
      <default>"words"</default>
      <summary>The language of a program that is watched</summary>
    </key>
    <key name="queens-mode" type="s">
      <choices>
        <choice value="browse"/>
        <choice value="watch"/>
        <choice value="solve"/>
      </choices>
      <default>"browse"</default>
      <summary>The mode that the Queens page opens in</summary>
    </key>
    <key name="shade-attacks" type="b">
      <default>false</default>
      <summary>Shade the squares of a puzzle that a queen attacks</summary>
    </key>
    <key name="auto-cross" type="b">
      <default>false</default>
      <summary>Cross out the squares of a puzzle that a queen rules out, while she stands</summary>
    </key>
    <key name="cycle-on-regions" type="b">
      <default>true</default>
      <summary>On a board of regions, clicks give a cross, a queen and an empty square in turn</summary>
    </key>
    <key name="cycle-on-chessboards" type="b">
      <default>false</default>
      <summary>On a puzzle without regions, clicks give a cross, a queen and an empty square in turn</summary>
    </key>
    <key name="region-letters" type="mb">
      <default>nothing</default>
      <summary>Show the letter of each square's region; if unset, only in high contrast</summary>
    </key>
    <key name="puzzle-kind" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The kind of the next puzzle: 0 regions, 1 given queens, 2 an empty board</summary>
    </key>
    <key name="puzzle-size" type="d">
      <range min="4" max="32"/>
      <default>8</default>
      <summary>The size of the next puzzle</summary>
    </key>
    <key name="puzzle-difficulty" type="u">
      <range min="0" max="3"/>
      <default>1</default>
      <summary>The difficulty of the next puzzle: 0 easy, 1 medium, 2 hard, 3 expert</summary>
    </key>
    <key name="puzzle-shape" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The shape of the next puzzle's regions: 0 free, 1 symmetric, 2 a figure</summary>
    </key>
  </schema>
</schemalist>
