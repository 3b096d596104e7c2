<Prefab Version="1">
  <Picture File="Prefab/Lamp.png" Width="94" Height="106" AnchorX="12" AnchorY="98"/>
  <Block Shape="ellipse" Width="22" Height="16"/>
</Prefab>
