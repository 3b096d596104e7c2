<?xml version="1.0" encoding="utf-8"?>
<Sprite FullName="Beast" ModelCode="1" StateNum="6" DirectionNum="8" Speed="6"
        BodyWidth="123" BodyHeight="102" CenterX="56" CenterY="69"
        StandEndFrame="3" StandEffectFrame="-1" StandInterval="300"
        RunEndFrame="7" RunEffectFrame="-1" RunInterval="75"
        AttackEndFrame="4" AttackEffectFrame="2" AttackInterval="100"
        CastingEndFrame="4" CastingEffectFrame="3" CastingInterval="120"
        InjureEndFrame="1" InjureEffectFrame="-1" InjureInterval="120"
        DeathEndFrame="4" DeathEffectFrame="-1" DeathInterval="120"/>
