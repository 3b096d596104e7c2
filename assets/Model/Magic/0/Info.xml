<?xml version="1.0" encoding="utf-8"?>
<Magic FullName="Wisp" Version="1" Place="target" DirectionNum="1" Speed="2.5"
        BodyWidth="42" BodyHeight="48" CenterX="21" CenterY="46"
        EndFrame="7" EffectFrame="3" Interval="70"/>
