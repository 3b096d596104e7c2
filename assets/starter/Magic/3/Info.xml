<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Fractal Bloom" Version="1" Place="target" Prefab="Bloom" DirectionNum="1" Speed="2.5"
        BodyWidth="74" BodyHeight="79" CenterX="37" CenterY="53"
        EndFrame="15" EffectFrame="2" Interval="250" Sound="Sound/chime.wav"/>
