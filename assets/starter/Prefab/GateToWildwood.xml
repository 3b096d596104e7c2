<Prefab Version="1">
  <Portal Scene="Wildwood" Arrival="Gate" Label="Wildwood" Shape="ellipse" X="0" Y="-6" Width="76" Height="44"/>
  <Picture File="Prefab/Waygate.png" Width="183" Height="187" AnchorX="69" AnchorY="146"/>
  <Block Shape="box" X="-48" Y="-10" Width="30" Height="20"/>
  <Block Shape="box" X="48" Y="-10" Width="30" Height="20"/>
</Prefab>
