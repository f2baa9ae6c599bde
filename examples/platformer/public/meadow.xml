<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="48" tileheight="48" tilecount="18" columns="6">
 <image source="meadow.svg" width="288" height="144"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,0 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,24 48,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 48,0 48,48 0,48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="oneWay"/>
</tileset>
