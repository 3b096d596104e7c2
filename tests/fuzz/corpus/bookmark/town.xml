<Bookmark Version="1" Scene="Town" X="1.00" Y="-2.50" Code="3"/>
