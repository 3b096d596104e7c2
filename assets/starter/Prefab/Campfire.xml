<Prefab Version="1">
  <Picture File="Prefab/Campfire.png" Width="62" Height="59" AnchorX="30" AnchorY="39"/>
  <Block Shape="ellipse" Width="62" Height="36"/>
</Prefab>
