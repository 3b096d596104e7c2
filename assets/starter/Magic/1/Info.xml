<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Lightning" Version="1" Place="target" DirectionNum="1" Speed="2.5"
        BodyWidth="90" BodyHeight="182" CenterX="45" CenterY="155"
        EndFrame="8" EffectFrame="1" Interval="60" Sound="Sound/thunder.wav"/>
