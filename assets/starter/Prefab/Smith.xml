<Prefab Version="1">
  <Npc Code="4" Name="Smith">
    <Line>Get close before you swing. A blow lands when the arm comes down.</Line>
    <Line>Goblins have camped in the east of the wood. They have my good tongs.</Line>
    <Line>Hurt? Stay out of trouble for a while and you will mend.</Line>
  </Npc>
</Prefab>
