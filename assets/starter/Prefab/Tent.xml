<Prefab Version="1">
  <Picture File="Prefab/Tent.png" Width="134" Height="147" AnchorX="61" AnchorY="109"/>
  <Block Shape="ellipse" Width="126" Height="72"/>
</Prefab>
