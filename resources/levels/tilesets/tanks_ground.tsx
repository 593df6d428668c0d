<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tanks_ground" tilewidth="32" tileheight="32" tilecount="9" columns="9">
 <image source="../../art/tiles/tanks_ground.svg" width="288" height="32"/>
 <tile id="0"><properties><property name="terrain" value="grass"/></properties></tile>
 <tile id="1"><properties><property name="terrain" value="mud"/></properties></tile>
 <tile id="2"><properties><property name="terrain" value="road"/></properties></tile>
 <tile id="3"><properties><property name="terrain" value="water"/></properties></tile>
 <tile id="4"><properties><property name="terrain" value="fire"/></properties></tile>
 <tile id="5"><properties><property name="terrain" value="trees"/></properties></tile>
 <tile id="6"><properties><property name="terrain" value="brick"/></properties></tile>
 <tile id="7"><properties><property name="terrain" value="cover"/></properties></tile>
 <tile id="8"><properties><property name="terrain" value="wall"/></properties></tile>
</tileset>
