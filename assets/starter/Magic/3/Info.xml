<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Fractal Bloom" Version="1" Place="target" Prefab="Bloom" DirectionNum="1" Speed="2.5"
        BodyWidth="150" BodyHeight="150" CenterX="75" CenterY="125"
        EndFrame="23" EffectFrame="0" Interval="250" Sound="Sound/chime.wav"/>
