<Prefab Version="1">
  <Picture File="Prefab/Inn.png" Width="371" Height="343" AnchorX="138" AnchorY="272"/>
  <Block Shape="diamond" X="18" Y="-10" Width="232" Height="134"/>
  <Block Shape="diamond" X="-18" Y="10" Width="232" Height="134"/>
</Prefab>
