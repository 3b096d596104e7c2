<Prefab Version="1">
  <Npc Code="1" Name="Sage">
    <Line>Each of its buds tries to put out five more. I have lost count twice.</Line>
    <Line>You know four spells: fire, lightning, frost, and a cutting of this very plant.</Line>
    <Line>The frost spreads all round you. Save it for a crowd.</Line>
  </Npc>
</Prefab>
