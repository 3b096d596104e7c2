target_sources(bench.render PRIVATE render_art.c render_client.c render_peers.c)
target_link_libraries(bench.render PRIVATE PkgConfig::jansson PkgConfig::pixman)
