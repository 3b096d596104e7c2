<Prefab Version="1">
  <Picture File="Prefab/Pine.png" Width="203" Height="231" AnchorX="71" AnchorY="204"/>
  <Block Shape="ellipse" Width="40" Height="24"/>
</Prefab>
