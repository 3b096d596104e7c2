target_sources(bench.render PRIVATE render_art.c render_client.c render_crowds.c render_peers.c render_streaming.c)
target_link_libraries(bench.render PRIVATE PkgConfig::pixman PkgConfig::zip)
