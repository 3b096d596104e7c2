<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Fireball" Version="1" Place="flying" DirectionNum="8" Speed="2.5"
        BodyWidth="102" BodyHeight="106" CenterX="50" CenterY="89"
        EndFrame="3" EffectFrame="-1" Interval="60" Sound="Sound/fire.wav"/>
