<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks_trees" tilewidth="64" tileheight="64" tilecount="30" columns="6">
 <tileoffset x="-16" y="16"/>
 <image source="../../art/tiles/tanks_trees.svg" width="384" height="320"/>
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
 <tile id="18">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="trees"/>
  </properties>
 </tile>
</tileset>
