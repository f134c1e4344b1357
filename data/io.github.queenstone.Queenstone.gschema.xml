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
      <summary>Mark the moves that follow in the record, in Edit mode</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Show the sidebar</summary>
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
  </schema>
</schemalist>
