<Prefab Version="1">
  <Picture File="Prefab/Cottage.png" Width="332" Height="267" AnchorX="141" AnchorY="195"/>
  <Block Shape="diamond" X="-18" Y="-10" Width="232" Height="134"/>
  <Block Shape="diamond" X="18" Y="10" Width="232" Height="134"/>
</Prefab>
