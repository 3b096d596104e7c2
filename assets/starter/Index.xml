<Index Version="1" Start="Elmbrook" Player="0" Sprites="0-8" Magic="0-3">
  <Scene Name="Elmbrook" File="Scene/Elmbrook.xml" Music="Music/Waltz.wav"/>
  <Scene Name="Wildwood" File="Scene/Wildwood.xml" Music="Music/Waltz.wav"/>
</Index>
