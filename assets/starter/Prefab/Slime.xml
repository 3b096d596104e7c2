<Prefab Version="1">
  <Monster Code="7" Health="28" Damage="3" Aggression="0"/>
</Prefab>
