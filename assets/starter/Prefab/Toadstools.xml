<Prefab Version="1">
  <Picture File="Prefab/Toadstools.png" Width="39" Height="34" AnchorX="17" AnchorY="24"/>
</Prefab>
