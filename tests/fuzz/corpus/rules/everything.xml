<Game Version="1" PlayersFight="false" DamageSpread="12,5" ViewRange="900" ChatRange="500" TalkRange="90">
  <Player Health="80" Damage="9" Range="60" Cooldown="700" Respawn="3000" Regeneration="2.5" Wear="1,4,10-29"/>
  <Monster Health="40" Aggression="0" Wander="90" Leash="500"/>
  <Hotbar><Spell Magic="1" Name="火球 &amp; co" Radius="50"/><Spell Magic="4" Heal="30"/></Hotbar>
</Game>
