<?xml version="1.0" encoding="UTF-8"?>
<Game Version="1" PlayersFight="true" DamageSpread="20" ViewRange="1400" ChatRange="800" TalkRange="110">
  <Player Health="100" Damage="14" Range="64" Cooldown="800" Respawn="4000" Regeneration="4"/>
  <Monster Health="50" Damage="5" Range="52" Cooldown="1600" Respawn="20000" Regeneration="10" Aggression="180" Wander="120" Leash="640"/>
  <Hotbar>
    <Spell Magic="0" Damage="20" Heal="0" Range="420" Radius="0" Cooldown="1500"/>
    <Spell Magic="1" Damage="32" Heal="0" Range="380" Radius="0" Cooldown="4000"/>
    <Spell Magic="2" Damage="18" Heal="0" Range="110" Radius="110" Cooldown="5000"/>
    <Spell Magic="3" Damage="26" Heal="20" Range="340" Radius="90" Cooldown="9000"/>
  </Hotbar>
</Game>
