<?xml version="1.0" encoding="UTF-8"?>
<!--
  What every player of this build starts with. A player's own ~/.config/throng/client.xml has the same form
  and beats this file; flags beat both. docs/studio.md describes each attribute.
-->
<Client Version="1">
  <!--
    Font and Backdrop (a picture for the join screen) are files, relative to this one. With
    ChooseServer="false" the join screen asks only for a name.
  -->
  <Game Title="Throng" Font="" Backdrop="" ChooseServer="true"/>

  <!--
    An empty Url plays the starter tree. Mode is host, web, offline or simulate. TrustedKey is the public key
    from throng-res keygen: its text, or a file's name in TrustedKeyFile. DiskBudget is in MiB.
  -->
  <Resources Url="" Fallback="" Mode="host" TrustedKey="" CacheDir="" DiskBudget="2048"/>

  <!-- An empty Address plays alone. Pin is the fingerprint that throng-world prints when it starts. -->
  <World Address="" Pin=""/>

  <!-- Renderer is auto, gpu or cpu. TextureBudget is in MiB, Zoom in per cent. -->
  <Display Width="1280" Height="720" Fullscreen="false" Fps="60" Renderer="auto" Threads="0"
           TextureBudget="256" Zoom="100"/>

  <!-- An empty Language follows the system; the choices are the files in assets/lang. -->
  <Interface Language="" Scale="100"/>

  <Sound Master="80" Music="60" Effects="100"/>

  <!-- Keys are named by their place on a US keyboard, so that W, A, S, D lie together on every layout. -->
  <Keys Up="W" Left="A" Down="S" Right="D" Attack="Space" Talk="E" Target="Tab" Chat="Return"
        Spell1="1" Spell2="2" Spell3="3" Spell4="4" Spell5="5" Spell6="6" Spell7="7" Spell8="8"
        Spell9="9" Spell10="0"
        Wardrobe="C" Map="M" ZoomIn="=" ZoomOut="-" Help="F1" Diagnostics="F3" Fullscreen="F11"/>
</Client>
