<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="infantry_camp_trees" tilewidth="48" tileheight="48" tilecount="12" columns="4">
 <tileoffset x="-16" y="16"/>
 <image source="../../art/tiles/infantry_camp_trees.svg" width="192" height="144"/>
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
