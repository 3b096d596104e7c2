<r><magic Prefab="																																		./	0" BdyHeight="9" teNum="1" StandEndFramame="2"/></r>
