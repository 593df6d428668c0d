<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="infantry_trees" tilewidth="32" tileheight="32" tilecount="24" columns="6">
 <tileoffset x="-8" y="8"/>
 <image source="../../art/tiles/infantry_trees.svg" width="192" height="128"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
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
 <tile id="16">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
</tileset>
