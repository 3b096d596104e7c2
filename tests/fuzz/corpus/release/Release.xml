<Release Version="1" Serial="17" MinimumClient="1.2" Signature="abababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababab">
  <Page Hash="000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f" Size="120"/>
</Release>
