<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.ladderworks.Ladderworks" path="/org/ladderworks/Ladderworks/">
    <key name="window-width" type="i">
      <default>1120</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximised</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the boards that were last opened or saved, newest first</summary>
    </key>
    <key name="players" type="a(sb)">
      <default>[]</default>
      <summary>For each seat, the player’s name and whether the computer plays it</summary>
    </key>
  </schema>
</schemalist>
