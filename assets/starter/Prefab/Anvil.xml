<Prefab Version="1">
  <Picture File="Prefab/Anvil.png" Width="57" Height="49" AnchorX="25" AnchorY="37"/>
  <Block Shape="ellipse" Width="40" Height="24"/>
</Prefab>
