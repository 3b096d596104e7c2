<Language Version="1" Name="中文"><Text Id="greeting">你好,
 {1} {2} {3} {</Text></Language>
