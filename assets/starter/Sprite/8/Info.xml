<?xml version="1.0" encoding="utf-8"?>
<Sprite FullName="Skeleton" ModelCode="0" StateNum="6" DirectionNum="8" Speed="8"
        BodyWidth="146" BodyHeight="134" CenterX="68" CenterY="96"
        StandEndFrame="3" StandEffectFrame="-1" StandInterval="300"
        RunEndFrame="7" RunEffectFrame="-1" RunInterval="100"
        AttackEndFrame="4" AttackEffectFrame="2" AttackInterval="100" AttackSound="Sound/swing.wav"
        CastingEndFrame="4" CastingEffectFrame="3" CastingInterval="120"
        InjureEndFrame="1" InjureEffectFrame="-1" InjureInterval="120" InjureSound="Sound/hit.wav"
        DeathEndFrame="4" DeathEffectFrame="-1" DeathInterval="120"/>
