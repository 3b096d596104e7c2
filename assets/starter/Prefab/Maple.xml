<Prefab Version="1">
  <Picture File="Prefab/Maple.png" Width="223" Height="195" AnchorX="73" AnchorY="177"/>
  <Block Shape="ellipse" Width="44" Height="26"/>
</Prefab>
