<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.afterflash.Afterflash</id>
  <name>Afterflash</name>
  <summary>Six games from the Flash and Java-applet years</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>Afterflash is one small arcade of six games. Each plays by mouse, keyboard, gamepad or touch, saves itself as it
      goes, and records a replay that proves its score.</p>
    <ul>
      <li>Curveball: pong down a tunnel, with spin</li>
      <li>Hand Drawn Snake: the classic, in trembling pencil and ink</li>
      <li>Gem Swapper: match three, against the clock or at leisure</li>
      <li>Maze Defence: tower defence in which the towers are the maze</li>
      <li>Pool: 8-ball and 9-ball with real spin, and a career</li>
      <li>Night Flight: a bat hunts by echo in an endless forest</li>
    </ul>
  </description>
  <launchable type="desktop-id">afterflash.desktop</launchable>
  <provides>
    <binary>afterflash</binary>
    <mediatype>application/x-afterflash-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
