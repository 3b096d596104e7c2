<r><magic Prefab="Bloom" Speed=" 2,5 " CenterX="1.5e1"/><sprite BodyWidth="9.0" BodyHeight="9" StateNum="1" StandEndFrame="0" DeathEndFrame="2"/></r>
