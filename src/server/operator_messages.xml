<?xml version="1.0" encoding="UTF-8"?>
<!-- Between throng-world's commands and the running world, over the socket in its data folder. -->
<root>
  <proto name="M_Order_tos">
    <attribute name="verb" type="string"/>
    <attribute name="name" type="string"/>
    <attribute name="reason" type="string"/>
  </proto>

  <proto name="M_Line_toc" doc="For standard output.">
    <attribute name="text" type="string"/>
  </proto>

  <proto name="M_Outcome_toc" doc="The last answer, after which the command closes the connection.">
    <attribute name="failure" type="string" doc="empty where it was done"/>
  </proto>
</root>
