<Prefab Version="1">
  <Fractal MaxDepth="3" ChildScale="0.5" SpawnProbability="1" MaxTwist="10" MaxRotationSpeed="28" Size="54" Seed="1"/>
  <Block Shape="ellipse" Width="72" Height="42"/>
</Prefab>
