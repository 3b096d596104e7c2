<?xml version="1.0" encoding="utf-8"?>
<Sprite FullName="Knight" ModelCode="0" StateNum="6" DirectionNum="8" Speed="6"
        BodyWidth="157" BodyHeight="145" CenterX="75" CenterY="104"
        StandEndFrame="3" StandEffectFrame="-1" StandInterval="300"
        RunEndFrame="7" RunEffectFrame="-1" RunInterval="75"
        AttackEndFrame="4" AttackEffectFrame="2" AttackInterval="100" AttackSound="Sound/swing.wav"
        CastingEndFrame="4" CastingEffectFrame="3" CastingInterval="120"
        InjureEndFrame="1" InjureEffectFrame="-1" InjureInterval="120" InjureSound="Sound/hit.wav"
        DeathEndFrame="4" DeathEffectFrame="-1" DeathInterval="120"/>
