<Prefab Version="1">
  <Picture File="Prefab/Bush.png" Width="78" Height="55" AnchorX="36" AnchorY="36"/>
  <Block Shape="ellipse" Width="64" Height="32"/>
</Prefab>
