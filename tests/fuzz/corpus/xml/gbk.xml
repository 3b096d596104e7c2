<?xml version="1.0" encoding="GBK"?>
<a b="双刀"><c d="&lt;&#10;"/>text</a>