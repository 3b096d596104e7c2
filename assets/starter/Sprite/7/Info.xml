<?xml version="1.0" encoding="utf-8"?>
<Sprite FullName="Slime" ModelCode="1" StateNum="6" DirectionNum="8" Speed="10"
        BodyWidth="112" BodyHeight="76" CenterX="42" CenterY="52"
        StandEndFrame="3" StandEffectFrame="-1" StandInterval="300"
        RunEndFrame="7" RunEffectFrame="-1" RunInterval="125"
        AttackEndFrame="4" AttackEffectFrame="2" AttackInterval="100" AttackSound="Sound/squelch.wav"
        CastingEndFrame="4" CastingEffectFrame="3" CastingInterval="120"
        InjureEndFrame="1" InjureEffectFrame="-1" InjureInterval="120" InjureSound="Sound/squelch.wav"
        DeathEndFrame="4" DeathEffectFrame="-1" DeathInterval="120"/>
