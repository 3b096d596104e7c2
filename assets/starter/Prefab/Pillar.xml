<Prefab Version="1">
  <Picture File="Prefab/Pillar.png" Width="88" Height="104" AnchorX="27" AnchorY="87"/>
  <Block Shape="ellipse" Width="52" Height="30"/>
</Prefab>
