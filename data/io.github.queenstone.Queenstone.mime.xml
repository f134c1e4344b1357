<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared database has application/x-go-sgf already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-gib">
    <comment>Tygem Go record</comment>
    <comment xml:lang="zh_CN">弈城围棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gib"/>
  </mime-type>
  <mime-type type="application/x-go-ngf">
    <comment>WBaduk Go record</comment>
    <comment xml:lang="zh_CN">WBaduk 围棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ngf"/>
  </mime-type>
  <mime-type type="application/x-go-ugf">
    <comment>Pandanet Go record</comment>
    <comment xml:lang="zh_CN">Pandanet 围棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
</mime-info>
