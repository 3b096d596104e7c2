<Prefab Version="1">
  <Monster Code="5" Health="42" Damage="5" Aggression="190"/>
</Prefab>
