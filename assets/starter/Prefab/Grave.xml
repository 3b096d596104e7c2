<Prefab Version="1">
  <Picture File="Prefab/Grave.png" Width="48" Height="60" AnchorX="16" AnchorY="34"/>
  <Block Shape="ellipse" Width="32" Height="18"/>
</Prefab>
