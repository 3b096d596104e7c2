<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Frost Nova" Version="1" Place="caster" DirectionNum="1" Speed="2.5"
        BodyWidth="191" BodyHeight="129" CenterX="95" CenterY="75"
        EndFrame="8" EffectFrame="2" Interval="60" Sound="Sound/frost.wav"/>
