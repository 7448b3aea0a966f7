<tileset tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="a.png" width="256" height="16"/>
 <tile id="0" type="floor"><properties><property name="theme" value="bog"/></properties></tile>
</tileset>
