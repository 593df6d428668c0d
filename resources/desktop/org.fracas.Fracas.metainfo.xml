<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fracas.Fracas</id>
  <metadata_license>FSFAP</metadata_license>
  <name>Fracas</name>
  <summary>Five games to play together on a local network</summary>
  <description>
    <p>
      Fracas is an arcade for LAN parties and classrooms. One person clicks Host, and the others click Join. There are
      no accounts and no internet, and bots fill the empty seats.
    </p>
    <ul>
      <li>Tanks, infantry, a shooting gallery, light cycles in three dimensions and a space campaign</li>
      <li>Parties of up to 64 with one scoreboard, and four players to a screen</li>
      <li>Replays of every match, and editors for maps, levels, missions and ships</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fracas.Fracas.desktop</launchable>
  <provides>
    <binary>fracas</binary>
    <binary>fracas-server</binary>
    <binary>fracas-tool</binary>
    <mediatype>application/x-fracas-replay</mediatype>
    <mediatype>text/x-fracas-arena</mediatype>
    <mediatype>text/x-fracas-gallery</mediatype>
    <mediatype>application/x-tiled-tmx</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
