<Prefab Version="1">
  <Picture File="Prefab/Fence.png" Width="115" Height="40" AnchorX="50" AnchorY="36"/>
  <Block Shape="box" Width="98" Height="18"/>
</Prefab>
