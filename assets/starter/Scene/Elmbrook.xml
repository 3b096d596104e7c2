<gameObjects>
  <scenes name="Elmbrook">
    <gameObjects name="Start" asset="Start.prefab"><transform>
      <position><x>0.1</x><y>-0.62</y><z>0</z></position>
      <rotation><x>0</x><y>180</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Arrival" asset="Arrival.prefab"><transform>
      <position><x>7.16</x><y>0.9</y><z>0</z></position>
      <rotation><x>0</x><y>180</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="GateToWildwood" asset="GateToWildwood.prefab"><transform>
      <position><x>7.2</x><y>1.65</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Baker" asset="Baker.prefab"><transform>
      <position><x>1.18</x><y>0.88</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Smith" asset="Smith.prefab"><transform>
      <position><x>3.52</x><y>0.22</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Sage" asset="Sage.prefab"><transform>
      <position><x>-1.86</x><y>-2.48</y><z>0</z></position>
      <rotation><x>0</x><y>225</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Warden" asset="Warden.prefab"><transform>
      <position><x>6.25</x><y>1.1</y><z>0</z></position>
      <rotation><x>0</x><y>135</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fractal" asset="Fractal.prefab"><transform>
      <position><x>-3</x><y>-2.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Well" asset="Well.prefab"><transform>
      <position><x>-0.6</x><y>0.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Inn" asset="Inn.prefab"><transform>
      <position><x>-4.2</x><y>0.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Smithy" asset="Smithy.prefab"><transform>
      <position><x>4.4</x><y>1.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Cottage" asset="Cottage.prefab"><transform>
      <position><x>0.45</x><y>3.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Cottage" asset="Cottage.prefab"><transform>
      <position><x>-6.9</x><y>-1.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Stall" asset="Stall.prefab"><transform>
      <position><x>1.95</x><y>1.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Anvil" asset="Anvil.prefab"><transform>
      <position><x>3.05</x><y>0.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Barrels" asset="Barrels.prefab"><transform>
      <position><x>-2.5</x><y>1.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Barrels" asset="Barrels.prefab"><transform>
      <position><x>5.6</x><y>0.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Lamp" asset="Lamp.prefab"><transform>
      <position><x>-2.15</x><y>-0.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Lamp" asset="Lamp.prefab"><transform>
      <position><x>2.05</x><y>-0.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Lamp" asset="Lamp.prefab"><transform>
      <position><x>-1.25</x><y>1.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Lamp" asset="Lamp.prefab"><transform>
      <position><x>7.7</x><y>0.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>-2.5</x><y>2.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>-1.54</x><y>2.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>2.32</x><y>2.62</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>3.28</x><y>2.62</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>-1.7</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>-0.74</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>1.08</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Fence" asset="Fence.prefab"><transform>
      <position><x>-2.66</x><y>-3.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-2.15</x><y>3.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.3</x><y>3.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.4</x><y>1.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.65</x><y>-2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.8</x><y>-4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>2.3</x><y>-4.7</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.9</x><y>3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.8</x><y>3.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-5.45</x><y>0.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-0.7</x><y>-1.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>1.5</x><y>-2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>1.65</x><y>2.62</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-4.2</x><y>-2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>5.4</x><y>-1.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Bush" asset="Bush.prefab"><transform>
      <position><x>-3.3</x><y>-3.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>2.32</x><y>-2.62</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>2.62</x><y>-3.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>4.7</x><y>-2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Reeds" asset="Reeds.prefab"><transform>
      <position><x>6</x><y>-2.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Boulder" asset="Boulder.prefab"><transform>
      <position><x>3.65</x><y>-1.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Log" asset="Log.prefab"><transform>
      <position><x>5.2</x><y>-4.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>-5.9</x><y>1.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Toadstools" asset="Toadstools.prefab"><transform>
      <position><x>-4.3</x><y>-4.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-6.1</x><y>8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.88</x><y>8.47</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.31</x><y>8.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.5</x><y>8.53</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.11</x><y>8.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>1.67</x><y>8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>3.41</x><y>8.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.92</x><y>8.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.04</x><y>8.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.4</x><y>7.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-8.89</x><y>7.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.27</x><y>7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.36</x><y>7.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.23</x><y>7.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.46</x><y>7.52</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.48</x><y>7.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.67</x><y>7.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.43</x><y>7.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.67</x><y>7.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>5.2</x><y>7.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.96</x><y>7.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>8.53</x><y>7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>9.93</x><y>7.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.73</x><y>6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.95</x><y>6.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.03</x><y>6.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.64</x><y>6.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.25</x><y>6.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.52</x><y>6.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.42</x><y>6.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.33</x><y>6.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.2</x><y>6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>1.77</x><y>6.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.26</x><y>6.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.4</x><y>6.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>6.5</x><y>6.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.45</x><y>6.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.59</x><y>6.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.05</x><y>6.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.56</x><y>6.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.14</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.56</x><y>5.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.24</x><y>5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.45</x><y>5.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.32</x><y>5.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.13</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.65</x><y>5.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.46</x><y>5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.59</x><y>5.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.46</x><y>5.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.06</x><y>5.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.23</x><y>4.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.22</x><y>5.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.92</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>8.56</x><y>5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.25</x><y>5.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.69</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.36</x><y>5.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.97</x><y>4.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-12.36</x><y>4.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.89</x><y>4.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.37</x><y>4.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.03</x><y>4.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>7.48</x><y>4.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.67</x><y>4.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>10.97</x><y>4.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.61</x><y>4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>13.86</x><y>4.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-15.04</x><y>3.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.16</x><y>3.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.61</x><y>3.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-10.21</x><y>3.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-8.67</x><y>2.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.35</x><y>3.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.42</x><y>3.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.04</x><y>3.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.36</x><y>3.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.85</x><y>2.89</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-13.86</x><y>1.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.33</x><y>2.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.57</x><y>1.87</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.68</x><y>2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.19</x><y>2.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.92</x><y>1.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.76</x><y>2.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.14</x><y>2.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.61</x><y>1.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-13.36</x><y>0.9</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.95</x><y>1.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.91</x><y>0.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>8.76</x><y>0.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.92</x><y>1.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.69</x><y>0.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.11</x><y>0.85</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>14.75</x><y>1.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-15.3</x><y>-0.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.9</x><y>0.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.23</x><y>0.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.72</x><y>-0.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.29</x><y>-0.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.06</x><y>0.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.16</x><y>-0.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.48</x><y>-0.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.02</x><y>0.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.91</x><y>-1.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.19</x><y>-1.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.9</x><y>-0.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.35</x><y>-1.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.81</x><y>-1.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.21</x><y>-1.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.52</x><y>-1.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.52</x><y>-0.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.8</x><y>-0.86</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-14.36</x><y>-2.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-12.48</x><y>-1.86</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.74</x><y>-1.89</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.25</x><y>-2.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.1</x><y>-2.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.58</x><y>-2.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>12.68</x><y>-2.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.87</x><y>-2.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.9</x><y>-3.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.04</x><y>-3.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.44</x><y>-3.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.83</x><y>-2.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.71</x><y>-3.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.88</x><y>-2.88</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.16</x><y>-3.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.75</x><y>-3.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.52</x><y>-3.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.96</x><y>-3.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-14.24</x><y>-4.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.26</x><y>-4.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.75</x><y>-4.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-9.29</x><y>-4.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-7.97</x><y>-4.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.13</x><y>-4.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.54</x><y>-4.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>10.81</x><y>-4.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.45</x><y>-3.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.3</x><y>-4.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.3</x><y>-5.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.03</x><y>-5.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.05</x><y>-5.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.49</x><y>-5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-7.34</x><y>-5.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.32</x><y>-5.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.63</x><y>-5.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>9.89</x><y>-4.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.73</x><y>-5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>13.05</x><y>-5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>14.57</x><y>-5.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.08</x><y>-6.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.64</x><y>-6.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.17</x><y>-6.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.21</x><y>-6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8</x><y>-6.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.07</x><y>-6.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-4.57</x><y>-6.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.86</x><y>-6.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.44</x><y>-6.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.07</x><y>-6.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.89</x><y>-6.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.81</x><y>-6.46</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.88</x><y>-6.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.42</x><y>-6.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>7.57</x><y>-6.05</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.06</x><y>-6.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.93</x><y>-6.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.69</x><y>-6.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-11.74</x><y>-7.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.98</x><y>-7.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.44</x><y>-7.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-6.84</x><y>-7.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.78</x><y>-7.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.69</x><y>-7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.19</x><y>-7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.53</x><y>-7.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.03</x><y>-7.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2</x><y>-7.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.81</x><y>-7.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>5.39</x><y>-7.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.91</x><y>-7.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.9</x><y>-7.34</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.03</x><y>-7.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.48</x><y>-7.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13</x><y>-7.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.13</x><y>-8.43</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.62</x><y>-8.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-7.55</x><y>-8.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.08</x><y>-8.56</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.01</x><y>-8.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3</x><y>-8.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-1.43</x><y>-8.35</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.31</x><y>-8.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>1.71</x><y>-8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.9</x><y>-8.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.52</x><y>-8.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.34</x><y>-8.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.69</x><y>-8.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.42</x><y>-8.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.99</x><y>-8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.54</x><y>-9.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.86</x><y>-9.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.63</x><y>-9.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.2</x><y>-9.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-2.67</x><y>-9.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.86</x><y>-9.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.53</x><y>-9.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.24</x><y>-9.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>3.7</x><y>-9.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.63</x><y>-9.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1.15</x><y>1.15</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.7</x><y>-9.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.43</x><y>-9.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>0.85</x><y>0.85</y><z>1</z></scale>
    </transform></gameObjects>
  </scenes>
</gameObjects>
