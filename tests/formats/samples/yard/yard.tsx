<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard" tilewidth="4" tileheight="4" tilecount="2" columns="2">
 <image source="yard.png" width="8" height="4"/>
 <tile id="1">
  <properties>
   <property name="terrain" value="brick"/>
  </properties>
 </tile>
</tileset>
