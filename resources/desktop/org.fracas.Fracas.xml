<?xml version="1.0" encoding="UTF-8"?>
<!-- Missions and ships are .txt files, which stay with the text editor. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fracas-replay">
    <comment>Fracas replay</comment>
    <icon name="org.fracas.Fracas"/>
    <glob pattern="*.replay" weight="40"/>
    <magic>
      <match type="string" offset="0" value="FRACASRP"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-fracas-arena">
    <comment>Light Cycles 3D arena</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.fracas.Fracas"/>
    <glob pattern="*.arena"/>
  </mime-type>
  <mime-type type="text/x-fracas-gallery">
    <comment>Quickdraw level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.fracas.Fracas"/>
    <glob pattern="*.gallery"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
