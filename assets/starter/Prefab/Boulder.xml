<Prefab Version="1">
  <Picture File="Prefab/Boulder.png" Width="88" Height="67" AnchorX="38" AnchorY="47"/>
  <Block Shape="ellipse" Width="88" Height="44"/>
</Prefab>
