<Prefab Version="1">
  <Start Name="Gate"/>
</Prefab>
