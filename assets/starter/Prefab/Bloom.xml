<Prefab Version="1">
  <Fractal MaxDepth="3" ChildScale="0.55" SpawnProbability="0.9" MaxTwist="25" MaxRotationSpeed="160" Size="38" Seed="0"/>
</Prefab>
