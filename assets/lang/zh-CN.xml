<?xml version="1.0" encoding="UTF-8"?>
<Language Version="1" Name="简体中文">
  <!-- Everywhere -->
  <Text Id="close">关闭</Text>
  <Text Id="cancel">取消</Text>
  <Text Id="percent">{1}%</Text>
  <Text Id="menu">菜单</Text>
  <Text Id="settings">设置</Text>
  <Text Id="wardrobe">衣橱</Text>
  <Text Id="help">操作说明</Text>

  <!-- The join screen. In join.up, {1} is the number of players and {2} the delay. -->
  <Text Id="join.source">资源地址</Text>
  <Text Id="join.source_hint">https://example.com/game/ 或文件夹</Text>
  <Text Id="join.world">世界服务器</Text>
  <Text Id="join.world_hint">主机:端口，留空则单人游玩</Text>
  <Text Id="join.name">名字</Text>
  <Text Id="join.name_hint">其他玩家看到的名字</Text>
  <Text Id="join.play">开始游戏</Text>
  <Text Id="join.play_anyway">仍然开始</Text>
  <Text Id="join.starter">探索新手世界</Text>
  <Text Id="join.connecting">正在连接…</Text>
  <Text Id="join.asking">正在查询…</Text>
  <Text Id="join.up">{1} 人在线 · {2} 毫秒</Text>
  <Text Id="join.down">没有响应</Text>
  <Text Id="join.no_folder">这既不是网址，也不是本机上的文件夹。</Text>
  <Text Id="join.bad_source">无法使用这个资源地址。</Text>
  <Text Id="join.bad_world">世界服务器的地址应写成“主机:端口”。</Text>
  <Text Id="join.unreachable">无法连接资源服务器。</Text>
  <Text Id="join.no_game">该地址下没有找到游戏。</Text>
  <Text Id="join.needs_name">联机游玩需要一个名字。</Text>
  <Text Id="join.bad_name">名字最多 {1} 个字符，且不能含不可见字符。</Text>

  <!-- The patch screen. {1} is a size or a speed. -->
  <Text Id="patch.initialise">正在初始化</Text>
  <Text Id="patch.request_version">正在检查更新</Text>
  <Text Id="patch.update_manifest">正在更新资源清单</Text>
  <Text Id="patch.plan_downloads">正在计算下载内容</Text>
  <Text Id="patch.download">正在下载</Text>
  <Text Id="patch.finish">正在完成更新</Text>
  <Text Id="patch.clear_cache">正在清理旧文件</Text>
  <Text Id="patch.start">正在启动</Text>
  <Text Id="patch.step">第 {1} / {2} 步</Text>
  <Text Id="patch.size">{1} / {2}</Text>
  <Text Id="patch.seconds_left">{1}/秒 · 剩余 {2} 秒</Text>
  <Text Id="patch.minutes_left">{1}/秒 · 剩余 {2} 分钟</Text>
  <Text Id="patch.asking">发现新版本</Text>
  <Text Id="patch.question">开始游戏前需要下载 {1}。</Text>
  <Text Id="patch.accept">下载</Text>
  <Text Id="patch.failed">更新失败</Text>
  <Text Id="patch.unreachable">服务器没有响应。请检查网络连接后重试。</Text>
  <Text Id="patch.retry">重试</Text>
  <Text Id="patch.play_offline">离线游玩</Text>

  <!-- During play -->
  <Text Id="hud.welcome">点击地面即可移动，按 {1} 查看操作说明。</Text>
  <Text Id="hud.talk">按 {1} 交谈</Text>
  <Text Id="hud.whisper">私聊</Text>
  <Text Id="hud.shortcut">{1}（{2}）</Text>
  <Text Id="hud.spell">法术</Text>
  <Text Id="hud.spell_detail">冷却 {1} 秒 · 射程 {2}</Text>
  <Text Id="hud.ping">{1} 毫秒</Text>
  <Text Id="hud.joining">正在进入世界…</Text>
  <Text Id="hud.loading">正在加载场景…</Text>
  <Text Id="hud.no_scene">你所在的场景 {1} 无法加载，正在重试…</Text>
  <Text Id="hud.rejoining">{1}正在重试…</Text>
  <Text Id="hud.fallen">你倒下了</Text>
  <Text Id="hud.fallen_detail">稍后即可复活。</Text>
  <Text Id="hud.speed">{1}/秒</Text>
  <Text Id="hud.downloads">正在后台下载</Text>
  <Text Id="hud.offline">离线</Text>
  <Text Id="hud.offline_detail">资源服务器没有响应，已缓存的内容仍可显示。</Text>
  <Text Id="menu.resume">继续游戏</Text>
  <Text Id="menu.leave">离开世界</Text>
  <Text Id="menu.quit">退出游戏</Text>

  <!-- Chat. {1} is a name and {2} what was said. -->
  <Text Id="chat.near">{1}：{2}</Text>
  <Text Id="chat.world">[世界] {1}：{2}</Text>
  <Text Id="chat.whisper">{1} 悄悄对你说：{2}</Text>
  <Text Id="chat.whisper_sent">你悄悄对 {1} 说：{2}</Text>
  <Text Id="chat.to_near">附近</Text>
  <Text Id="chat.to_world">世界</Text>
  <Text Id="chat.hint">输入消息，或 /help</Text>
  <Text Id="chat.usage">/w 名字 内容：私聊；/r 内容：回复；/world 内容：世界频道。</Text>
  <Text Id="chat.failed">发送失败：{1}</Text>

  <!-- What the world refuses. {1} is its detail. -->
  <Text Id="notice.scene_failed">无法加载该场景：{1}</Text>
  <Text Id="notice.portals_only">在这个世界里只能通过传送门切换场景。</Text>
  <Text Id="notice.content_mismatch">你的场景 {1} 与服务器的不一致，障碍和传送门的位置可能不准。</Text>
  <Text Id="notice.code_refused">这个世界不允许使用外观 {1}。</Text>
  <Text Id="notice.no_such_player">{1} 不在线。</Text>
  <Text Id="notice.muted">你已被禁言。</Text>
  <Text Id="notice.chat_too_fast">你发言太快了。</Text>
  <Text Id="notice.out_of_range">距离太远。</Text>

  <!-- Why the player is not in the world -->
  <Text Id="parting.unreachable">无法连接世界服务器。</Text>
  <Text Id="parting.lost">连接已断开。</Text>
  <Text Id="parting.shutdown">世界服务器已关闭。</Text>
  <Text Id="parting.full">世界已满员。</Text>
  <Text Id="parting.untrusted">无法确认世界服务器的身份。</Text>
  <Text Id="parting.version">世界服务器需要其他版本的客户端。</Text>
  <Text Id="parting.bad_name">世界服务器不接受这个名字。</Text>
  <Text Id="parting.name_taken">这个名字已被别人使用。</Text>
  <Text Id="parting.banned">你已被这个世界封禁。</Text>
  <Text Id="parting.kicked">你已被移出世界。</Text>
  <Text Id="parting.replaced">你的角色已在别处登录。</Text>
  <Text Id="parting.nonsense">客户端与世界服务器之间的数据无法识别。</Text>

  <!-- Settings, and what keys do -->
  <Text Id="settings.general">常规</Text>
  <Text Id="settings.keys">按键</Text>
  <Text Id="settings.language">语言</Text>
  <Text Id="settings.scale">界面大小</Text>
  <Text Id="settings.zoom">画面缩放</Text>
  <Text Id="settings.master">总音量</Text>
  <Text Id="settings.music">音乐</Text>
  <Text Id="settings.effects">音效</Text>
  <Text Id="settings.keys_hint">点击按键即可修改。</Text>
  <Text Id="settings.press_key">请按下新按键。Esc 取消，Backspace 清除。</Text>
  <Text Id="settings.reset_keys">恢复默认</Text>
  <Text Id="settings.not_saved">设置未能保存：{1}</Text>
  <Text Id="action.Up">向上移动</Text>
  <Text Id="action.Left">向左移动</Text>
  <Text Id="action.Down">向下移动</Text>
  <Text Id="action.Right">向右移动</Text>
  <Text Id="action.Attack">攻击</Text>
  <Text Id="action.Talk">交谈</Text>
  <Text Id="action.Target">切换目标</Text>
  <Text Id="action.Chat">聊天</Text>
  <Text Id="action.Spell">法术 {1}</Text>
  <Text Id="action.Wardrobe">衣橱</Text>
  <Text Id="action.Map">地图</Text>
  <Text Id="action.ZoomIn">放大</Text>
  <Text Id="action.ZoomOut">缩小</Text>
  <Text Id="action.Help">操作说明</Text>
  <Text Id="action.Diagnostics">诊断信息</Text>
  <Text Id="action.Fullscreen">全屏</Text>

  <!-- The wardrobe -->
  <Text Id="wardrobe.search">查找编号</Text>
  <Text Id="wardrobe.count">共 {1} 套外观</Text>
  <Text Id="wardrobe.page">{1} / {2}</Text>
  <Text Id="wardrobe.back">上一页</Text>
  <Text Id="wardrobe.on">下一页</Text>
  <Text Id="wardrobe.empty">没有可列出的外观，可在下方输入编号试穿。</Text>
  <Text Id="wardrobe.forbidden">这个世界不允许使用此外观。</Text>

  <!-- The list of controls. A cap is what is printed on a key. -->
  <Text Id="help.keyboard">鼠标与键盘</Text>
  <Text Id="help.controller">手柄</Text>
  <Text Id="help.chat">聊天</Text>
  <Text Id="help.run">移动</Text>
  <Text Id="help.run_to">移动，按住可持续移动</Text>
  <Text Id="help.engage">攻击或与之交谈</Text>
  <Text Id="help.target">选择目标</Text>
  <Text Id="help.cast">施放法术</Text>
  <Text Id="help.cast_more">更多法术</Text>
  <Text Id="help.zoom">缩放</Text>
  <Text Id="help.channel">在附近和世界频道之间切换</Text>
  <Text Id="help.whisper">私聊，名字含空格时加英文引号</Text>
  <Text Id="help.reply">回复最近一条私聊</Text>
  <Text Id="help.world">在世界频道发言</Text>
  <Text Id="help.history">找回输入过的内容</Text>
  <Text Id="help.scroll">翻看聊天记录</Text>
  <Text Id="help.commands">列出控制台命令</Text>
  <Text Id="cap.click">左键</Text>
  <Text Id="cap.right_click">右键</Text>
  <Text Id="cap.wheel">滚轮</Text>
  <Text Id="cap.stick">左摇杆</Text>
  <Text Id="cap.whisper">/w 名字 内容</Text>
  <Text Id="cap.reply">/r 内容</Text>
  <Text Id="cap.world">/world 内容</Text>

  <!-- Diagnostics -->
  <Text Id="diagnostics.frames">帧</Text>
  <Text Id="diagnostics.times">{1} 帧/秒 · 中位 {2} 毫秒 · 最慢 {3} 毫秒</Text>
  <Text Id="diagnostics.drawing">{1} · {2} 次绘制 · {3} 个角色 · {4} 个占位</Text>
  <Text Id="diagnostics.textures">纹理缓存</Text>
  <Text Id="diagnostics.cache">使用中 {1} · 峰值 {2} · 淘汰 {3} 次</Text>
  <Text Id="diagnostics.store">下载缓存</Text>
  <Text Id="diagnostics.downloads">下载</Text>
  <Text Id="diagnostics.queue">{1} 进行中 · {2} 排队 · {3} 失败</Text>
  <Text Id="diagnostics.traffic">{1}，{2} 次请求 · {3}/秒</Text>
  <Text Id="diagnostics.release">发布版本 {1}</Text>
  <Text Id="diagnostics.plain">普通资源目录，非发布版本</Text>
  <Text Id="diagnostics.more">还有 {1} 项，滚动查看</Text>

  <!-- The sprite viewer -->
  <Text Id="viewer.title">精灵 {1} · {2}</Text>
  <Text Id="viewer.untitled">精灵 {1}</Text>
  <Text Id="viewer.facts">{1} × {2} · 脚点 {3}, {4} · {5} 个方向 · {6} 像素/秒</Text>
  <Text Id="viewer.timing">{1} 帧 × {2} 毫秒</Text>
  <Text Id="viewer.direction">{1} {2}</Text>
  <Text Id="viewer.waiting">正在等待 Sprite/{1}/Info.xml</Text>
  <Text Id="viewer.legend">十字：脚点 · 金色：生效帧 · 点击放大 · 空格暂停 · ← → 逐帧 · PgUp、PgDn 切换编号</Text>
  <Text Id="viewer.pause">暂停或播放</Text>
  <Text Id="viewer.previous">上一个编号</Text>
  <Text Id="viewer.next">下一个编号</Text>
  <Text Id="viewer.ground">浅色或深色背景</Text>
  <Text Id="state.stand">站立</Text>
  <Text Id="state.run">奔跑</Text>
  <Text Id="state.attack">攻击</Text>
  <Text Id="state.cast">施法</Text>
  <Text Id="state.injure">受伤</Text>
  <Text Id="state.death">死亡</Text>
  <Text Id="compass.n">北</Text>
  <Text Id="compass.ne">东北</Text>
  <Text Id="compass.e">东</Text>
  <Text Id="compass.se">东南</Text>
  <Text Id="compass.s">南</Text>
  <Text Id="compass.sw">西南</Text>
  <Text Id="compass.w">西</Text>
  <Text Id="compass.nw">西北</Text>
</Language>
