<?xml version="1.0" encoding="UTF-8"?>
<root>
  <proto name="M_User_List_toc" doc="用户 */ /* ??/ \u000a &lt;b&gt; @deprecated {{field}}">
    <attribute name="id" type="double" value="null"/>
    <attribute name="skillList" type="array" value="int"/>
    <attribute name="userList" type="array" value="P_User"/>
  </proto>
  <proto name="P_User">
    <attribute name="userName" type="string" doc="ends with a backslash \"/>
    <attribute name="age" type="int"/>
    <attribute name="id" type="double"/>
    <attribute name="isVip" type="boolean"/>
  </proto>

  <proto name="M_Numbers_tos" id="100">
    <attribute name="bytes" type="array" value="byte"/>
    <attribute name="booleans" type="array" value="boolean"/>
    <attribute name="shorts" type="array" value="short"/>
    <attribute name="ints" type="array" value="int"/>
    <attribute name="longs" type="array" value="long"/>
    <attribute name="floats" type="array" value="float"/>
    <attribute name="doubles" type="array" value="double"/>
    <attribute name="strings" type="array" value="string"/>
  </proto>

  <proto name="P_Node">
    <attribute name="label" type="string"/>
    <attribute name="children" type="array" value="P_Node"/>
  </proto>
  <proto name="M_Tree_toc">
    <attribute name="root" type="P_Node"/>
  </proto>

  <proto name="P_Nothing"/>
  <proto name="M_Empty_tos"/>

  <!-- Keywords of each language, and names that the generated code uses itself. -->
  <proto name="M_Keywords_tos">
    <attribute name="int" type="byte"/>
    <attribute name="int_" type="byte"/>
    <attribute name="class" type="string"/>
    <attribute name="struct" type="short"/>
    <attribute name="namespace" type="long"/>
    <attribute name="synchronized" type="float"/>
    <attribute name="this" type="boolean"/>
    <attribute name="null" type="byte"/>
    <attribute name="errno" type="byte"/>
    <attribute name="out" type="array" value="byte"/>
    <attribute name="in" type="array" value="P_User"/>
    <attribute name="i" type="array" value="short"/>
    <attribute name="value" type="byte"/>
    <attribute name="count" type="array" value="byte"/>
    <attribute name="input" type="byte"/>
    <attribute name="Wire" type="byte"/>
    <attribute name="String" type="string"/>
    <attribute name="Encode" type="byte"/>
    <attribute name="decode" type="byte"/>
    <attribute name="MESSAGE_ID" type="int"/>
    <attribute name="P_Nothing" type="P_Nothing"/>
    <attribute name="M_Keywords_tos" type="byte"/>
  </proto>
</root>
