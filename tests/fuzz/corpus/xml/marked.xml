
<?xml version="1.0" encoding="utf8"?><!DOCTYPE a SYSTEM "a"><a b="1"><![CDATA[x]]></a>