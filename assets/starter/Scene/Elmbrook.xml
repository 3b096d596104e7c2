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
      <position><x>-2.05</x><y>-2.32</y><z>0</z></position>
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
      <position><x>-0.9</x><y>-2.05</y><z>0</z></position>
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
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.04</x><y>8.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.36</x><y>8.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.87</x><y>8.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.7</x><y>8.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>0.12</x><y>8.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.91</x><y>8.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.37</x><y>8.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.43</x><y>8.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.02</x><y>8.52</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.67</x><y>7.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.32</x><y>7.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.36</x><y>7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.75</x><y>7.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.15</x><y>7.52</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.74</x><y>7.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.44</x><y>7.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.86</x><y>7.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.73</x><y>7.51</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.22</x><y>7.51</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>3.79</x><y>7.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>5.32</x><y>7.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.97</x><y>7.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.81</x><y>7.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.83</x><y>7.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.81</x><y>6.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.77</x><y>6.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-9.29</x><y>6.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.1</x><y>6.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.35</x><y>6.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5</x><y>6.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.25</x><y>6.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.67</x><y>6.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.26</x><y>6.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.61</x><y>6.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.15</x><y>6.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>4.5</x><y>6.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.03</x><y>6.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.54</x><y>6.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.35</x><y>6.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.7</x><y>6.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.36</x><y>6.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.23</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-11.73</x><y>5.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.39</x><y>5.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-8.75</x><y>5.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-7.15</x><y>5.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.17</x><y>5.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-3.74</x><y>5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-2.09</x><y>5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-0.87</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.98</x><y>5.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.04</x><y>5.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.79</x><y>5.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>5.21</x><y>5.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.96</x><y>5.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>8.79</x><y>5.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>9.9</x><y>5.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.87</x><y>5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.17</x><y>5.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.69</x><y>4.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.5</x><y>3.93</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.64</x><y>4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.43</x><y>4.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.6</x><y>4.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>7.52</x><y>4.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.69</x><y>4.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.98</x><y>3.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.22</x><y>4.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.29</x><y>4.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.93</x><y>2.91</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.88</x><y>3.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.01</x><y>2.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.88</x><y>3.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.3</x><y>2.98</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.94</x><y>3.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.77</x><y>2.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.36</x><y>3.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-13.78</x><y>1.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-12.26</x><y>1.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.75</x><y>2.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.2</x><y>1.86</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.57</x><y>2.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.89</x><y>1.96</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>12.3</x><y>2.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.2</x><y>2.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.72</x><y>1.19</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.38</x><y>1.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.67</x><y>1.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.05</x><y>1.28</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.89</x><y>1.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.29</x><y>1.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.47</x><y>1.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>13.04</x><y>0.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14.61</x><y>0.83</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-15.26</x><y>0.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.19</x><y>-0.07</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.42</x><y>0.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.59</x><y>0.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.49</x><y>0.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.66</x><y>-0.03</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11</x><y>-0.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.4</x><y>0.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>13.82</x><y>0.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>15.27</x><y>-0.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.91</x><y>-0.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.98</x><y>-1.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.86</x><y>-0.83</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-10.09</x><y>-0.92</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.04</x><y>-0.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.6</x><y>-1.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.93</x><y>-0.86</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>14.98</x><y>-1.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-15.31</x><y>-2.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-14.38</x><y>-1.85</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.29</x><y>-2.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.16</x><y>-2.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-9.5</x><y>-1.87</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.44</x><y>-2.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.19</x><y>-1.97</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>12.41</x><y>-2.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>14</x><y>-2.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.66</x><y>-3.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-12.96</x><y>-2.89</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.77</x><y>-3.04</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.89</x><y>-2.94</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-8.57</x><y>-3.26</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.95</x><y>-3.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>11.44</x><y>-3.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.39</x><y>-3.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>14.48</x><y>-3.02</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-14.21</x><y>-4.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-12.34</x><y>-4.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-11.13</x><y>-3.95</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.01</x><y>-4.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>9.46</x><y>-4.32</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.72</x><y>-4.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.16</x><y>-4.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>14.03</x><y>-3.99</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-13.06</x><y>-5.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-11.99</x><y>-5.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-10.35</x><y>-5.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-8.23</x><y>-5.39</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.27</x><y>-5.11</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>7.09</x><y>-5.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>8.86</x><y>-5.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.35</x><y>-5.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.38</x><y>-5.27</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>13.34</x><y>-5.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-12.37</x><y>-6.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.16</x><y>-6.08</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-9.31</x><y>-6.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.79</x><y>-6.4</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-6.46</x><y>-6.3</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-4.9</x><y>-6.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.1</x><y>-6.45</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.36</x><y>-6.12</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.28</x><y>-6.16</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>1.78</x><y>-6.17</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>3.07</x><y>-6.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>4.36</x><y>-6.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>5.98</x><y>-6.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>7.89</x><y>-6.01</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>9.41</x><y>-6.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>11.21</x><y>-6.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>12.31</x><y>-6.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-13.37</x><y>-7.14</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-11.51</x><y>-7.21</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.88</x><y>-7.44</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-8.4</x><y>-7.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-7.08</x><y>-7.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-5.3</x><y>-7.33</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.63</x><y>-7.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-2.4</x><y>-7.1</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-0.94</x><y>-7.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>0.94</x><y>-7.5</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>2.46</x><y>-7.22</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.76</x><y>-7.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>5.66</x><y>-7.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.91</x><y>-7.2</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.61</x><y>-7.06</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>10.35</x><y>-7.36</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>11.49</x><y>-7.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>13.21</x><y>-7.23</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-10.75</x><y>-8.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-9.11</x><y>-8.24</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-8.08</x><y>-8.46</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.42</x><y>-8.56</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.59</x><y>-8.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-3.2</x><y>-8.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-1.87</x><y>-8.18</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.23</x><y>-8.56</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>1.61</x><y>-8.09</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.29</x><y>-8.48</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>4.65</x><y>-8.37</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>6.54</x><y>-8.31</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>8.12</x><y>-8.55</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>9.18</x><y>-8.25</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>10.79</x><y>-8.51</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-6.69</x><y>-9.29</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>-5.41</x><y>-9.49</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-4.17</x><y>-9.38</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>-2.55</x><y>-9.6</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Oak" asset="Oak.prefab"><transform>
      <position><x>-0.81</x><y>-9.13</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>0.69</x><y>-9.54</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>2.01</x><y>-9.42</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Pine" asset="Pine.prefab"><transform>
      <position><x>3.61</x><y>-9.41</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>5.56</x><y>-9.59</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
    <gameObjects name="Maple" asset="Maple.prefab"><transform>
      <position><x>6.92</x><y>-9.15</y><z>0</z></position>
      <rotation><x>0</x><y>0</y><z>0</z></rotation>
      <scale><x>1</x><y>1</y><z>1</z></scale>
    </transform></gameObjects>
  </scenes>
</gameObjects>
