<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks_desert_trees" tilewidth="96" tileheight="96" tilecount="8" columns="4">
 <tileoffset x="-32" y="32"/>
 <image source="../../art/tiles/tanks_desert_trees.svg" width="384" height="192"/>
 <tile id="0">
  <properties>
   <property name="brush" value="trees"/>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="brush" value="trees"/>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="brush" value="trees"/>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="brush" value="trees"/>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
</tileset>
