<Prefab Version="1">
  <Picture File="Prefab/Oak.png" Width="274" Height="239" AnchorX="99" AnchorY="209"/>
  <Block Shape="ellipse" Width="48" Height="28"/>
</Prefab>
