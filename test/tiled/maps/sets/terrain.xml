<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="terrain.png" width="64" height="16"/>
 <tile id="0" type="rock">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1" type="rock">
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,0 16,-8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="ice">
  <properties>
   <property name="friction" type="float" value="0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
