<Prefab Version="1">
  <Picture File="Prefab/Stall.png" Width="171" Height="143" AnchorX="61" AnchorY="120"/>
  <Block Shape="box" Width="122" Height="42"/>
</Prefab>
