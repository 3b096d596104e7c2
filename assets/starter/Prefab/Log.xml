<Prefab Version="1">
  <Picture File="Prefab/Log.png" Width="102" Height="53" AnchorX="47" AnchorY="36"/>
  <Block Shape="ellipse" Width="100" Height="34"/>
</Prefab>
