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
      <position><x>-1.5</x><y>-1.7</y><z>0</z></position>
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
      <position><x>-0.25</x><y>-2.62</y><z>0</z></position>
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
      <position><x>0.12</x><y>-2.84</y><z>0</z></position>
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
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.15</x><y>8.51</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.41</x><y>8.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.15</x><y>8.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.26</x><y>8.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.29</x><y>8.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.42</x><y>8.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.24</x><y>8.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.33</x><y>8.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.04</x><y>8.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.44</x><y>7.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.47</x><y>7.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.3</x><y>7.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.36</x><y>7.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.22</x><y>7.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.36</x><y>7.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.68</x><y>7.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.88</x><y>7.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.68</x><y>7.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.79</x><y>7.47</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>5.34</x><y>7.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.2</x><y>7.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.47</x><y>7.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.36</x><y>7.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.42</x><y>7.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.46</x><y>6.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.82</x><y>6.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.51</x><y>6.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.81</x><y>6.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.92</x><y>6.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.71</x><y>6.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.11</x><y>6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.22</x><y>6.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.25</x><y>6.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.59</x><y>6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.84</x><y>6.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.34</x><y>6.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.31</x><y>6.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.12</x><y>6.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.16</x><y>6.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.08</x><y>6.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.71</x><y>6.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.01</x><y>5.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.78</x><y>4.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.96</x><y>5.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.35</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.17</x><y>5.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.77</x><y>4.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.99</x><y>5.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.31</x><y>5.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.63</x><y>5.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.06</x><y>5.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.44</x><y>5.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.57</x><y>5.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.75</x><y>5.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.83</x><y>5.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.53</x><y>4.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.29</x><y>5.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.04</x><y>5.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.98</x><y>5.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.15</x><y>4.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.33</x><y>3.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.8</x><y>4.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.1</x><y>3.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.04</x><y>3.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.06</x><y>4.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.17</x><y>4.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.1</x><y>4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.27</x><y>4.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.71</x><y>4.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.63</x><y>3.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.33</x><y>3.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.03</x><y>3.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.48</x><y>2.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.44</x><y>3.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.71</x><y>3.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.84</x><y>3.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.41</x><y>2.88</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.01</x><y>2.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.58</x><y>3.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.99</x><y>2.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.6</x><y>2.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.09</x><y>2.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.27</x><y>2.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.66</x><y>2.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.09</x><y>2.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.59</x><y>1.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.91</x><y>2.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.96</x><y>1.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.49</x><y>0.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.98</x><y>0.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.38</x><y>1.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.85</x><y>1.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.87</x><y>0.85</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.14</x><y>0.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.83</x><y>1.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.32</x><y>0.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.99</x><y>1.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-15.4</x><y>0.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.18</x><y>0.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.6</x><y>-0.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.79</x><y>-0.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.54</x><y>0.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.48</x><y>-0.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.7</x><y>-0.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.47</x><y>-0.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.32</x><y>-0.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-15.14</x><y>-0.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.24</x><y>-1.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.52</x><y>-1.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.35</x><y>-0.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.91</x><y>-0.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.8</x><y>-0.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.08</x><y>-1.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.57</x><y>-1.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.45</x><y>-0.81</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.51</x><y>-1.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.8</x><y>-1.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.47</x><y>-1.86</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.61</x><y>-2.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.14</x><y>-2.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.18</x><y>-2.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.15</x><y>-1.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.17</x><y>-2.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.77</x><y>-2.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.76</x><y>-3.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.17</x><y>-3.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.6</x><y>-3.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.42</x><y>-2.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.63</x><y>-3.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.74</x><y>-3.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.13</x><y>-2.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.01</x><y>-3.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.1</x><y>-2.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>15.04</x><y>-3.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.37</x><y>-3.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.25</x><y>-4.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.1</x><y>-4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.05</x><y>-3.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.3</x><y>-4.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.25</x><y>-4.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.4</x><y>-4.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.35</x><y>-4.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.17</x><y>-5.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.99</x><y>-5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.99</x><y>-5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.92</x><y>-5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.04</x><y>-4.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.75</x><y>-5.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.33</x><y>-5.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.25</x><y>-4.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.39</x><y>-5.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.37</x><y>-5.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.54</x><y>-4.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14</x><y>-6.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.26</x><y>-6.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.64</x><y>-6.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.37</x><y>-6.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.8</x><y>-6.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.32</x><y>-6.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.62</x><y>-6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.83</x><y>-6.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.85</x><y>-6.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.19</x><y>-6.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.37</x><y>-6.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.92</x><y>-6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.54</x><y>-6.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.04</x><y>-6.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.09</x><y>-6.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.47</x><y>-6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.71</x><y>-6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.19</x><y>-6.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.23</x><y>-6.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.26</x><y>-7.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.63</x><y>-7.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.1</x><y>-7.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.59</x><y>-7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.18</x><y>-7.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.49</x><y>-7.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.58</x><y>-7.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.49</x><y>-7.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.86</x><y>-7.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.7</x><y>-7.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.11</x><y>-7.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.6</x><y>-7.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.29</x><y>-7.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.03</x><y>-7.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.77</x><y>-7.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.31</x><y>-7.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.37</x><y>-7.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.66</x><y>-8.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.26</x><y>-8.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.66</x><y>-8.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.34</x><y>-8.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.44</x><y>-8.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.07</x><y>-8.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.48</x><y>-8.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.27</x><y>-8.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.43</x><y>-8.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.87</x><y>-8.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.52</x><y>-8.47</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.08</x><y>-8.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.45</x><y>-8.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.21</x><y>-8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.07</x><y>-9.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.15</x><y>-9.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.07</x><y>-9.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.1</x><y>-9.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.99</x><y>-9.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.43</x><y>-9.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.12</x><y>-9.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4</x><y>-9.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.2</x><y>-9.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.28</x><y>-9.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.6</x><y>-9.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
  </scenes>
</gameObjects>
