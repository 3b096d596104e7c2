<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's messages. docs/messages.md gives their order and the meaning of each number. -->
<root>
  <!-- Joining and parting -->

  <proto name="M_Hello_tos" doc="The client's first message. In every version it starts with the version.">
    <attribute name="version" type="int"/>
    <attribute name="name" type="string"/>
    <attribute name="secret" type="array" value="byte" doc="32 bytes"/>
    <attribute name="code" type="int" doc="negative for what the player last wore"/>
    <attribute name="visitor" type="boolean" doc="wants no account"/>
  </proto>

  <proto name="M_Parting_toc" doc="The server's last message. It is the same in every version.">
    <attribute name="parting" type="byte"/>
    <attribute name="detail" type="string"/>
  </proto>

  <proto name="P_Spell">
    <attribute name="magic" type="int"/>
    <attribute name="name" type="string"/>
    <attribute name="range" type="int" doc="0 for a spell that shows at the caster"/>
    <attribute name="cooldown_ms" type="int"/>
  </proto>

  <proto name="M_Rules_toc" doc="What a client must know of the rules; again whenever they change.">
    <attribute name="attack_range" type="int"/>
    <attribute name="attack_cooldown_ms" type="int"/>
    <attribute name="talk_range" type="int"/>
    <attribute name="players_fight" type="boolean"/>
    <attribute name="hotbar" type="array" value="P_Spell"/>
    <attribute name="wearable" type="string" doc="codes like 1,4,10-29; empty for any"/>
  </proto>

  <proto name="P_Timing">
    <attribute name="effect_ms" type="short"/>
    <attribute name="length_ms" type="short"/>
  </proto>

  <proto name="M_Body_toc" doc="What the player wears and how it moves; again whenever that changes.">
    <attribute name="serial" type="int" doc="of the last M_Wear_tos that this answers"/>
    <attribute name="code" type="int"/>
    <attribute name="speed" type="float" doc="pixels a millisecond"/>
    <attribute name="attack" type="P_Timing"/>
    <attribute name="cast" type="P_Timing"/>
  </proto>

  <proto name="P_Point">
    <attribute name="x" type="float"/>
    <attribute name="y" type="float"/>
  </proto>

  <proto name="M_Enter_toc" doc="The player appears in a scene, and sees nobody else until the next tick.">
    <attribute name="scene" type="string"/>
    <attribute name="digest" type="array" value="byte" doc="32 bytes, of the world's stage; zeroes for no check"/>
    <attribute name="epoch" type="byte"/>
    <attribute name="id" type="int"/>
    <attribute name="position" type="P_Point"/>
    <attribute name="direction" type="byte"/>
    <attribute name="health" type="int"/>
    <attribute name="max_health" type="int"/>
  </proto>

  <!-- Orders, which the world carries out in turn. Those of an earlier epoch are passed over. -->

  <proto name="M_Step_tos" doc="The player has walked here, in a straight line from the last step.">
    <attribute name="epoch" type="byte"/>
    <attribute name="to" type="P_Point"/>
  </proto>

  <proto name="M_Attack_tos">
    <attribute name="epoch" type="byte"/>
    <attribute name="target" type="int" doc="0 for whoever is ahead"/>
    <attribute name="direction" type="byte"/>
  </proto>

  <proto name="M_Cast_tos">
    <attribute name="epoch" type="byte"/>
    <attribute name="slot" type="byte" doc="of the hotbar"/>
    <attribute name="target" type="int" doc="0 for the point"/>
    <attribute name="point" type="P_Point"/>
  </proto>

  <proto name="M_Talk_tos">
    <attribute name="epoch" type="byte"/>
    <attribute name="target" type="int"/>
  </proto>

  <proto name="M_Correct_toc" doc="The world has dropped the player's orders. This is where they are.">
    <attribute name="epoch" type="byte"/>
    <attribute name="position" type="P_Point"/>
  </proto>

  <!-- Requests -->

  <proto name="M_Wear_tos">
    <attribute name="serial" type="int"/>
    <attribute name="code" type="int"/>
  </proto>

  <proto name="M_Go_tos" doc="Asks for another scene, which only a player who is alone may do.">
    <attribute name="scene" type="string"/>
  </proto>

  <proto name="M_Chat_tos">
    <attribute name="channel" type="byte"/>
    <attribute name="to" type="string" doc="for a whisper"/>
    <attribute name="text" type="string"/>
  </proto>

  <proto name="M_Chat_toc">
    <attribute name="channel" type="byte"/>
    <attribute name="speaker" type="int"/>
    <attribute name="name" type="string"/>
    <attribute name="text" type="string"/>
  </proto>

  <proto name="M_Notice_toc">
    <attribute name="notice" type="byte"/>
    <attribute name="detail" type="string"/>
  </proto>

  <proto name="M_Ping_tos">
    <attribute name="token" type="int"/>
  </proto>

  <proto name="M_Pong_toc">
    <attribute name="token" type="int"/>
  </proto>

  <!-- The view. A slot stands for an actor for as long as it is in view; slot 0 is the player. -->

  <proto name="P_Actor" doc="All of an actor: it has come into view, changed, or jumped.">
    <attribute name="slot" type="byte"/>
    <attribute name="id" type="int"/>
    <attribute name="kind" type="byte"/>
    <attribute name="name" type="string"/>
    <attribute name="code" type="int"/>
    <attribute name="x" type="int"/>
    <attribute name="y" type="int"/>
    <attribute name="direction" type="byte"/>
    <attribute name="scale_x" type="short" doc="hundredths"/>
    <attribute name="scale_y" type="short"/>
    <attribute name="health" type="int"/>
    <attribute name="max_health" type="int"/>
  </proto>

  <proto name="P_Move" doc="Whole pixels since the last tick, each plus 128.">
    <attribute name="slot" type="byte"/>
    <attribute name="dx" type="byte"/>
    <attribute name="dy" type="byte"/>
  </proto>

  <proto name="P_Act" doc="An actor begins to attack, cast or flinch, or only turns.">
    <attribute name="slot" type="byte"/>
    <attribute name="state" type="byte"/>
    <attribute name="direction" type="byte"/>
    <attribute name="timing" type="P_Timing"/>
  </proto>

  <proto name="P_Health">
    <attribute name="slot" type="byte"/>
    <attribute name="source" type="byte" doc="the same slot for nobody in view"/>
    <attribute name="damage" type="int" doc="negative for healing, 0 for regeneration"/>
    <attribute name="health" type="int"/>
  </proto>

  <proto name="P_Release" doc="A spell leaves its caster.">
    <attribute name="slot" type="byte"/>
    <attribute name="target" type="byte" doc="the same slot for nobody in view"/>
    <attribute name="magic" type="int"/>
    <attribute name="to" type="P_Point"/>
    <attribute name="flight_ms" type="short"/>
    <attribute name="seed" type="int"/>
  </proto>

  <proto name="M_Tick_toc" doc="What has changed in view, to be applied in this order. The busiest message.">
    <attribute name="time_ms" type="long" doc="on the world's clock"/>
    <attribute name="gone" type="array" value="byte"/>
    <attribute name="shown" type="array" value="P_Actor"/>
    <attribute name="moves" type="array" value="P_Move"/>
    <attribute name="acts" type="array" value="P_Act"/>
    <attribute name="releases" type="array" value="P_Release"/>
    <attribute name="healths" type="array" value="P_Health"/>
  </proto>
</root>
