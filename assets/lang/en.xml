<?xml version="1.0" encoding="UTF-8"?>
<!--
  To translate, copy this file to <tag>.xml (de.xml, pt-BR.xml), set Name, and change the text of each phrase.
  {1}, {2} and so on are filled in, and may be moved. A phrase that is left out shows in English.
-->
<Language Version="1" Name="English">
  <!-- Everywhere -->
  <Text Id="close">Close</Text>
  <Text Id="cancel">Cancel</Text>
  <Text Id="percent">{1}%</Text>
  <Text Id="menu">Menu</Text>
  <Text Id="settings">Settings</Text>
  <Text Id="wardrobe">Wardrobe</Text>
  <Text Id="help">Controls</Text>

  <!-- The join screen. In join.up, {1} is the number of players and {2} the delay. -->
  <Text Id="join.source">Resource URL</Text>
  <Text Id="join.source_hint">https://example.com/game/ or a folder</Text>
  <Text Id="join.world">World</Text>
  <Text Id="join.world_hint">HOST:PORT, or empty to play alone</Text>
  <Text Id="join.name">Name</Text>
  <Text Id="join.name_hint">What others will call you</Text>
  <Text Id="join.play">Play</Text>
  <Text Id="join.play_anyway">Play anyway</Text>
  <Text Id="join.starter">Explore the starter world</Text>
  <Text Id="join.connecting">Connecting…</Text>
  <Text Id="join.asking">Checking…</Text>
  <Text Id="join.up">{1} online · {2} ms</Text>
  <Text Id="join.down">Not answering</Text>
  <Text Id="join.no_folder">That is neither a web address nor a folder on this computer.</Text>
  <Text Id="join.bad_source">That resource URL cannot be used.</Text>
  <Text Id="join.bad_world">A world's address reads HOST:PORT.</Text>
  <Text Id="join.unreachable">The resource server could not be reached.</Text>
  <Text Id="join.no_game">No game was found at that address.</Text>
  <Text Id="join.needs_name">Choose a name to play online.</Text>
  <Text Id="join.bad_name">A name has up to {1} characters, all of them visible.</Text>

  <!-- The patch screen. {1} is a size or a speed. -->
  <Text Id="patch.initialise">Getting ready</Text>
  <Text Id="patch.request_version">Checking for updates</Text>
  <Text Id="patch.update_manifest">Reading the update</Text>
  <Text Id="patch.plan_downloads">Finding what is new</Text>
  <Text Id="patch.download">Downloading</Text>
  <Text Id="patch.finish">Finishing</Text>
  <Text Id="patch.clear_cache">Clearing old files</Text>
  <Text Id="patch.start">Starting</Text>
  <Text Id="patch.step">Step {1} of {2}</Text>
  <Text Id="patch.size">{1} of {2}</Text>
  <Text Id="patch.seconds_left">{1}/s · {2} s left</Text>
  <Text Id="patch.minutes_left">{1}/s · {2} min left</Text>
  <Text Id="patch.asking">An update is ready</Text>
  <Text Id="patch.question">The game needs to download {1} before you play.</Text>
  <Text Id="patch.accept">Download</Text>
  <Text Id="patch.failed">The update failed</Text>
  <Text Id="patch.unreachable">The server is not answering. Check your connection, then try again.</Text>
  <Text Id="patch.retry">Retry</Text>
  <Text Id="patch.play_offline">Play offline</Text>

  <!-- During play -->
  <Text Id="hud.welcome">Click to run. Press {1} for the controls.</Text>
  <Text Id="hud.talk">Press {1} to talk</Text>
  <Text Id="hud.whisper">Whisper</Text>
  <Text Id="hud.shortcut">{1} ({2})</Text>
  <Text Id="hud.spell">Spell</Text>
  <Text Id="hud.spell_detail">Cool-down {1} s · range {2}</Text>
  <Text Id="hud.ping">{1} ms</Text>
  <Text Id="hud.joining">Joining the world…</Text>
  <Text Id="hud.loading">Loading the scene…</Text>
  <Text Id="hud.no_scene">You are in {1}, which could not be loaded. Trying again…</Text>
  <Text Id="hud.rejoining">{1} Trying again…</Text>
  <Text Id="hud.fallen">You have fallen</Text>
  <Text Id="hud.fallen_detail">You will be back on your feet in a moment.</Text>
  <Text Id="hud.speed">{1}/s</Text>
  <Text Id="hud.downloads">Downloading in the background</Text>
  <Text Id="hud.offline">Offline</Text>
  <Text Id="hud.offline_detail">The resource server is not answering. What you have seen before still shows.</Text>
  <Text Id="menu.resume">Resume</Text>
  <Text Id="menu.leave">Leave the world</Text>
  <Text Id="menu.quit">Quit</Text>

  <!-- Chat. {1} is a name and {2} what was said. -->
  <Text Id="chat.near">{1}: {2}</Text>
  <Text Id="chat.world">[World] {1}: {2}</Text>
  <Text Id="chat.whisper">{1} whispers: {2}</Text>
  <Text Id="chat.whisper_sent">To {1}: {2}</Text>
  <Text Id="chat.to_near">Nearby</Text>
  <Text Id="chat.to_world">World</Text>
  <Text Id="chat.hint">Say something, or /help</Text>
  <Text Id="chat.usage">/w NAME TEXT whispers, /r TEXT replies, /world TEXT tells everybody.</Text>
  <Text Id="chat.failed">Not sent: {1}</Text>

  <!-- What the world refuses. {1} is its detail. -->
  <Text Id="notice.scene_failed">That scene could not be loaded: {1}</Text>
  <Text Id="notice.portals_only">In this world, scenes change by portal only.</Text>
  <Text Id="notice.content_mismatch">Your copy of {1} differs from the world's, so walls and portals may not be where you see them.</Text>
  <Text Id="notice.code_refused">This world does not let players wear {1}.</Text>
  <Text Id="notice.no_such_player">{1} is not online.</Text>
  <Text Id="notice.muted">You have been muted.</Text>
  <Text Id="notice.chat_too_fast">You are talking too fast.</Text>
  <Text Id="notice.out_of_range">That is too far away.</Text>

  <!-- Why the player is not in the world -->
  <Text Id="parting.unreachable">The world could not be reached.</Text>
  <Text Id="parting.lost">The connection was lost.</Text>
  <Text Id="parting.shutdown">The world has shut down.</Text>
  <Text Id="parting.full">The world is full.</Text>
  <Text Id="parting.untrusted">The world could not prove who it is.</Text>
  <Text Id="parting.version">The world needs another version of the game.</Text>
  <Text Id="parting.bad_name">The world does not accept that name.</Text>
  <Text Id="parting.name_taken">That name belongs to somebody else.</Text>
  <Text Id="parting.banned">You are banned from this world.</Text>
  <Text Id="parting.kicked">You were removed from the world.</Text>
  <Text Id="parting.replaced">You have joined from somewhere else.</Text>
  <Text Id="parting.nonsense">The game and the world did not understand each other.</Text>

  <!-- Settings, and what keys do -->
  <Text Id="settings.general">General</Text>
  <Text Id="settings.keys">Keys</Text>
  <Text Id="settings.language">Language</Text>
  <Text Id="settings.scale">Interface size</Text>
  <Text Id="settings.zoom">Zoom</Text>
  <Text Id="settings.master">Volume</Text>
  <Text Id="settings.music">Music</Text>
  <Text Id="settings.effects">Effects</Text>
  <Text Id="settings.keys_hint">Click a key to change it.</Text>
  <Text Id="settings.press_key">Press a key. Esc cancels, Backspace clears.</Text>
  <Text Id="settings.reset_keys">Restore defaults</Text>
  <Text Id="settings.not_saved">The settings are not saved: {1}</Text>
  <Text Id="action.Up">Run up</Text>
  <Text Id="action.Left">Run left</Text>
  <Text Id="action.Down">Run down</Text>
  <Text Id="action.Right">Run right</Text>
  <Text Id="action.Attack">Attack</Text>
  <Text Id="action.Talk">Talk</Text>
  <Text Id="action.Target">Next target</Text>
  <Text Id="action.Chat">Chat</Text>
  <Text Id="action.Spell">Spell {1}</Text>
  <Text Id="action.Wardrobe">Wardrobe</Text>
  <Text Id="action.Map">Map</Text>
  <Text Id="action.ZoomIn">Zoom in</Text>
  <Text Id="action.ZoomOut">Zoom out</Text>
  <Text Id="action.Help">Controls</Text>
  <Text Id="action.Diagnostics">Diagnostics</Text>
  <Text Id="action.Fullscreen">Full screen</Text>

  <!-- The wardrobe -->
  <Text Id="wardrobe.search">Find a code</Text>
  <Text Id="wardrobe.count">Outfits: {1}</Text>
  <Text Id="wardrobe.page">{1} / {2}</Text>
  <Text Id="wardrobe.back">Previous page</Text>
  <Text Id="wardrobe.on">Next page</Text>
  <Text Id="wardrobe.empty">No outfits are listed. Type a code's number below to try it.</Text>
  <Text Id="wardrobe.forbidden">This world does not let players wear this.</Text>

  <!-- The list of controls. A cap is what is printed on a key. -->
  <Text Id="help.keyboard">Mouse and keys</Text>
  <Text Id="help.controller">Controller</Text>
  <Text Id="help.chat">Chat</Text>
  <Text Id="help.run">Run</Text>
  <Text Id="help.run_to">Run there; hold to steer</Text>
  <Text Id="help.engage">Attack or talk to them</Text>
  <Text Id="help.target">Choose a target</Text>
  <Text Id="help.cast">Cast a spell</Text>
  <Text Id="help.cast_more">More spells</Text>
  <Text Id="help.zoom">Zoom</Text>
  <Text Id="help.channel">Talk to those nearby, or to the whole world</Text>
  <Text Id="help.whisper">Whisper; put a name with spaces in "quotes"</Text>
  <Text Id="help.reply">Answer the last whisper</Text>
  <Text Id="help.world">Tell the whole world</Text>
  <Text Id="help.history">Bring back what you typed</Text>
  <Text Id="help.scroll">Scroll the log</Text>
  <Text Id="help.commands">List the console's commands</Text>
  <Text Id="cap.click">Click</Text>
  <Text Id="cap.right_click">Right click</Text>
  <Text Id="cap.wheel">Wheel</Text>
  <Text Id="cap.stick">Left stick</Text>
  <Text Id="cap.whisper">/w NAME TEXT</Text>
  <Text Id="cap.reply">/r TEXT</Text>
  <Text Id="cap.world">/world TEXT</Text>

  <!-- Diagnostics -->
  <Text Id="diagnostics.frames">Frames</Text>
  <Text Id="diagnostics.times">{1} fps · median {2} ms · worst {3} ms</Text>
  <Text Id="diagnostics.drawing">{1} · {2} draw calls · {3} actors · {4} placeholders</Text>
  <Text Id="diagnostics.textures">Texture cache</Text>
  <Text Id="diagnostics.cache">{1} in use · peak {2} · {3} evictions</Text>
  <Text Id="diagnostics.store">Download cache</Text>
  <Text Id="diagnostics.downloads">Downloads</Text>
  <Text Id="diagnostics.queue">{1} active · {2} queued · {3} failed</Text>
  <Text Id="diagnostics.traffic">{1} in {2} requests · {3}/s</Text>
  <Text Id="diagnostics.release">Release {1}</Text>
  <Text Id="diagnostics.plain">A plain tree, not a release</Text>
  <Text Id="diagnostics.more">{1} more: scroll to see them</Text>

  <!-- The sprite viewer -->
  <Text Id="viewer.title">Sprite {1} · {2}</Text>
  <Text Id="viewer.untitled">Sprite {1}</Text>
  <Text Id="viewer.facts">{1} × {2} · feet at {3}, {4} · directions: {5} · {6} px/s</Text>
  <Text Id="viewer.timing">{1} × {2} ms</Text>
  <Text Id="viewer.direction">{1} {2}</Text>
  <Text Id="viewer.waiting">Waiting for Sprite/{1}/Info.xml</Text>
  <Text Id="viewer.legend">Cross: the feet · gold: the effect frame · click for a close-up · Space pauses · ← → step · PgUp, PgDn change the code</Text>
  <Text Id="viewer.pause">Pause or play</Text>
  <Text Id="viewer.previous">Previous code</Text>
  <Text Id="viewer.next">Next code</Text>
  <Text Id="viewer.ground">Light or dark ground</Text>
  <Text Id="state.stand">Stand</Text>
  <Text Id="state.run">Run</Text>
  <Text Id="state.attack">Attack</Text>
  <Text Id="state.cast">Cast</Text>
  <Text Id="state.injure">Injure</Text>
  <Text Id="state.death">Death</Text>
  <Text Id="compass.n">N</Text>
  <Text Id="compass.ne">NE</Text>
  <Text Id="compass.e">E</Text>
  <Text Id="compass.se">SE</Text>
  <Text Id="compass.s">S</Text>
  <Text Id="compass.sw">SW</Text>
  <Text Id="compass.w">W</Text>
  <Text Id="compass.nw">NW</Text>
</Language>
