<Prefab Version="1">
  <Picture File="Prefab/Reeds.png" Width="52" Height="55" AnchorX="16" AnchorY="46"/>
</Prefab>
