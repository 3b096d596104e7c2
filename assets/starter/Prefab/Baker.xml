<Prefab Version="1">
  <Npc Code="3" Name="Baker">
    <Line>Welcome to Elmbrook! The bread is still warm.</Line>
    <Line>More travellers every day. Drop a folder into Sprite/ and here comes another.</Line>
    <Line>If you are going through the gate, mind the wolves.</Line>
  </Npc>
</Prefab>
