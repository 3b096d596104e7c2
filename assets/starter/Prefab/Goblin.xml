<Prefab Version="1">
  <Monster Code="6" Health="50" Damage="6" Aggression="170"/>
</Prefab>
