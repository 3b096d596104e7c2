<Prefab Version="1">
  <Start/>
</Prefab>
