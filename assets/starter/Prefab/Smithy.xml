<Prefab Version="1">
  <Picture File="Prefab/Smithy.png" Width="324" Height="264" AnchorX="138" AnchorY="192"/>
  <Block Shape="diamond" X="-18" Y="-10" Width="232" Height="134"/>
  <Block Shape="diamond" X="18" Y="10" Width="232" Height="134"/>
</Prefab>
