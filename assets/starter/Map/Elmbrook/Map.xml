<Map Version="1" Left="-1024" Top="-640" Width="2048" Height="1280"
     SliceSize="512" Format="jpg" Background="#223A24" CellSize="8"/>
