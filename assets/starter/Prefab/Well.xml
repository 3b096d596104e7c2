<Prefab Version="1">
  <Picture File="Prefab/Well.png" Width="146" Height="129" AnchorX="49" AnchorY="107"/>
  <Block Shape="ellipse" Width="80" Height="48"/>
</Prefab>
