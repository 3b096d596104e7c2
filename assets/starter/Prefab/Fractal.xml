<Prefab Version="1">
  <Fractal MaxDepth="4" ChildScale="0.5" SpawnProbability="0.85" MaxTwist="14" MaxRotationSpeed="24" Size="40" Seed="1"/>
  <Block Shape="ellipse" Width="72" Height="42"/>
</Prefab>
