<gameObjects>
  <scenes name="Wildwood">
    <gameObjects name="Start" asset="Start.prefab"><transform>
      <position><x>-5.6</x><y>0.6</y><z>0</z></position>
      <rotation><x>0</x><y>135</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Arrival" asset="Arrival.prefab"><transform>
      <position><x>-6.36</x><y>1.15</y><z>0</z></position>
      <rotation><x>0</x><y>180</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="GateToElmbrook" asset="GateToElmbrook.prefab"><transform>
      <position><x>-6.4</x><y>1.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Slime" asset="Slime.prefab"><transform>
      <position><x>-4.7</x><y>-1.05</y><z>0</z></position>
      <rotation><x>0</x><y>45</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Slime" asset="Slime.prefab"><transform>
      <position><x>-3</x><y>-0.95</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Slime" asset="Slime.prefab"><transform>
      <position><x>-1.3</x><y>-2.2</y><z>0</z></position>
      <rotation><x>0</x><y>270</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Slime" asset="Slime.prefab"><transform>
      <position><x>-6.9</x><y>-1.6</y><z>0</z></position>
      <rotation><x>0</x><y>135</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Wolf" asset="Wolf.prefab"><transform>
      <position><x>-1.3</x><y>3.1</y><z>0</z></position>
      <rotation><x>0</x><y>135</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Wolf" asset="Wolf.prefab"><transform>
      <position><x>0.2</x><y>3.6</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Wolf" asset="Wolf.prefab"><transform>
      <position><x>0.6</x><y>-3.9</y><z>0</z></position>
      <rotation><x>0</x><y>315</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Goblin" asset="Goblin.prefab"><transform>
      <position><x>4.4</x><y>2.15</y><z>0</z></position>
      <rotation><x>0</x><y>90</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Goblin" asset="Goblin.prefab"><transform>
      <position><x>6</x><y>1.95</y><z>0</z></position>
      <rotation><x>0</x><y>270</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Goblin" asset="Goblin.prefab"><transform>
      <position><x>5.4</x><y>1.3</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Skeleton" asset="Skeleton.prefab"><transform>
      <position><x>4.2</x><y>-3</y><z>0</z></position>
      <rotation><x>0</x><y>315</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Skeleton" asset="Skeleton.prefab"><transform>
      <position><x>6</x><y>-3.1</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fractal" asset="Fractal.prefab"><transform>
      <position><x>5.05</x><y>-2.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pillar" asset="Pillar.prefab"><transform>
      <position><x>3.6</x><y>-1.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pillar" asset="Pillar.prefab"><transform>
      <position><x>5.05</x><y>-1.65</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pillar" asset="Pillar.prefab"><transform>
      <position><x>6.55</x><y>-2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pillar" asset="Pillar.prefab"><transform>
      <position><x>6.9</x><y>-3.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pillar" asset="Pillar.prefab"><transform>
      <position><x>3.4</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Grave" asset="Grave.prefab"><transform>
      <position><x>7.5</x><y>-1.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Grave" asset="Grave.prefab"><transform>
      <position><x>7.9</x><y>-2.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Grave" asset="Grave.prefab"><transform>
      <position><x>2.5</x><y>-3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Tent" asset="Tent.prefab"><transform>
      <position><x>4.5</x><y>3.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Tent" asset="Tent.prefab"><transform>
      <position><x>6.4</x><y>2.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Campfire" asset="Campfire.prefab"><transform>
      <position><x>5.25</x><y>2.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Barrels" asset="Barrels.prefab"><transform>
      <position><x>7.15</x><y>2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Log" asset="Log.prefab"><transform>
      <position><x>3.8</x><y>1.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Log" asset="Log.prefab"><transform>
      <position><x>-2.5</x><y>0.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>-0.6</x><y>4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>-2.3</x><y>3.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>1.9</x><y>-0.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>-6.6</x><y>-2.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>-7.6</x><y>0.6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4</x><y>1.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.3</x><y>2.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.7</x><y>3.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2</x><y>2.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.3</x><y>1.6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.5</x><y>-1.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.2</x><y>-0.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.8</x><y>-0.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.9</x><y>-4.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.9</x><y>-4.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-5.2</x><y>1.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-1.3</x><y>0.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>5.3</x><y>-0.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>0.9</x><y>-2.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>-6.1</x><y>-2.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>-4</x><y>-1.78</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>-2.15</x><y>-2.65</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>-4.4</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>-1.65</x><y>-3.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>-3.55</x><y>1.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>-0.1</x><y>-1.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>2.4</x><y>2.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>-7.4</x><y>-0.6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Lamp" asset="Lamp.prefab"><transform>
      <position><x>-7.45</x><y>1.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.49</x><y>8.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.37</x><y>8.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.87</x><y>8.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.07</x><y>8.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.53</x><y>8.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.1</x><y>8.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.49</x><y>8.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.77</x><y>8.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.41</x><y>8.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.31</x><y>8.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.52</x><y>8.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.01</x><y>7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.3</x><y>7.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.25</x><y>7.51</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.23</x><y>7.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.02</x><y>7.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.68</x><y>7.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.81</x><y>7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.05</x><y>7.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.27</x><y>7.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.93</x><y>7.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.75</x><y>7.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.76</x><y>7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.86</x><y>7.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.3</x><y>7.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.39</x><y>7.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.8</x><y>6.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.83</x><y>6.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.19</x><y>6.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.88</x><y>6.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.14</x><y>6.46</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.99</x><y>6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.29</x><y>6.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.84</x><y>6.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.12</x><y>6.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.86</x><y>6.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.82</x><y>6.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.67</x><y>6.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.46</x><y>6.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.08</x><y>6.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.08</x><y>6.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.15</x><y>6.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.47</x><y>6.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.56</x><y>5.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.51</x><y>5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.12</x><y>5.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.58</x><y>5.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.36</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.64</x><y>5.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.91</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.65</x><y>4.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.55</x><y>5.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.6</x><y>5.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.35</x><y>5.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.08</x><y>4.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.29</x><y>5.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.77</x><y>5.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.61</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.3</x><y>5.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.65</x><y>5.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.12</x><y>5.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.31</x><y>4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.83</x><y>3.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.23</x><y>4.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.52</x><y>4.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8</x><y>4.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.87</x><y>4.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.05</x><y>3.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.67</x><y>4.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.55</x><y>4.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.2</x><y>4.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-15.12</x><y>2.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.59</x><y>3.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.78</x><y>2.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.39</x><y>3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.5</x><y>3.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.81</x><y>3.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.1</x><y>2.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.59</x><y>3.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.42</x><y>3.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.52</x><y>3.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.1</x><y>1.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.53</x><y>2.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.92</x><y>1.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.36</x><y>1.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.19</x><y>2.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.94</x><y>2.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.15</x><y>2.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.73</x><y>2.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-15.16</x><y>0.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.03</x><y>1.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.81</x><y>1.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.47</x><y>1.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.73</x><y>0.85</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.06</x><y>1.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12</x><y>0.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.23</x><y>1.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.77</x><y>0.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.91</x><y>0.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.39</x><y>-0.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.25</x><y>-0.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.37</x><y>-0.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.13</x><y>0.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.02</x><y>-0.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.7</x><y>0.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.18</x><y>0.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-15.12</x><y>-1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.99</x><y>-1.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.57</x><y>-1.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.87</x><y>-0.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.93</x><y>-1.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.47</x><y>-1.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.37</x><y>-0.85</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.91</x><y>-1.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.02</x><y>-1.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.62</x><y>-2.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.22</x><y>-2.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.68</x><y>-2.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.19</x><y>-2.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.06</x><y>-2.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.65</x><y>-2.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.94</x><y>-1.84</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>15.41</x><y>-2.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.88</x><y>-3.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.33</x><y>-3.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.77</x><y>-3.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.26</x><y>-3.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.89</x><y>-3.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.76</x><y>-2.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.14</x><y>-3.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.83</x><y>-2.88</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.98</x><y>-3.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>15.08</x><y>-3.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.39</x><y>-4.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.49</x><y>-4.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.59</x><y>-4.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.32</x><y>-4.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.9</x><y>-4.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.39</x><y>-4.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.95</x><y>-4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.48</x><y>-4.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.85</x><y>-4.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.99</x><y>-5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.63</x><y>-5.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.41</x><y>-5.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.92</x><y>-5.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.69</x><y>-5.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.47</x><y>-5.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.94</x><y>-5.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.94</x><y>-5.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.45</x><y>-5.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.21</x><y>-6.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.87</x><y>-6.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.14</x><y>-6.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.56</x><y>-6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.98</x><y>-6.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.73</x><y>-6.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.85</x><y>-6.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.68</x><y>-6.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.35</x><y>-6.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.36</x><y>-6.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.29</x><y>-6.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.38</x><y>-6.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.06</x><y>-6.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.65</x><y>-6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.69</x><y>-6.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.06</x><y>-6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.21</x><y>-6.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.77</x><y>-6.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.5</x><y>-7.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.04</x><y>-7.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.74</x><y>-7.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.72</x><y>-7.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.27</x><y>-7.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.76</x><y>-7.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.05</x><y>-7.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.57</x><y>-7.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.93</x><y>-7.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.61</x><y>-7.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.11</x><y>-7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.3</x><y>-7.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.25</x><y>-7.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.91</x><y>-7.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.06</x><y>-7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.38</x><y>-7.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.85</x><y>-8.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.68</x><y>-8.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.99</x><y>-8.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.27</x><y>-8.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.67</x><y>-8.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.14</x><y>-8.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.52</x><y>-8.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.32</x><y>-8.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.65</x><y>-8.54</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.94</x><y>-8.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.44</x><y>-8.53</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.54</x><y>-8.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.69</x><y>-8.56</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.66</x><y>-8.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.16</x><y>-8.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.16</x><y>-9.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.66</x><y>-9.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.89</x><y>-9.57</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.22</x><y>-9.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.86</x><y>-9.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.43</x><y>-9.57</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.57</x><y>-9.59</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.8</x><y>-9.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.69</x><y>-9.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.03</x><y>-9.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.56</x><y>-9.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
  </scenes>
</gameObjects>
