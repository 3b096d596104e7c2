<Prefab Version="1">
  <Npc Code="2" Name="Warden">
    <Line>This gate leads to the Wildwood. Just walk into the light.</Line>
    <Line>Slimes only fight back. Everything else in there starts it.</Line>
    <Line>Leave the old ruin until last. Its owners never moved out.</Line>
  </Npc>
</Prefab>
