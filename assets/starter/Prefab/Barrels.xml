<Prefab Version="1">
  <Picture File="Prefab/Barrels.png" Width="83" Height="66" AnchorX="34" AnchorY="45"/>
  <Block Shape="ellipse" Width="80" Height="44"/>
</Prefab>
