<Prefab Version="1">
  <Monster Code="8" Health="80" Damage="9" Aggression="150"/>
</Prefab>
