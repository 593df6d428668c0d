<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks_meadow_trees" tilewidth="96" tileheight="96" tilecount="20" columns="4">
 <tileoffset x="-32" y="32"/>
 <image source="../../art/tiles/tanks_meadow_trees.svg" width="384" height="480"/>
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
 <tile id="12">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
</tileset>
