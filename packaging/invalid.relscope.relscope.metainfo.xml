<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese texts are model-translated. -->
<component type="desktop-application">
  <!-- An id is a reversed domain name. The project has none, hence the reserved one. -->
  <id>invalid.relscope.relscope</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Relscope</name>
  <summary>See what an upgrade changes</summary>
  <summary xml:lang="de">Sehen, was ein Upgrade ändert</summary>
  <summary xml:lang="zh-CN">了解升级带来的变更</summary>
  <developer id="invalid.relscope">
    <name>The Relscope contributors</name>
  </developer>
  <description>
    <p>
      You run version A and want version B. Relscope reads the changelog and tells you what changes, what to do and
      what to skip. It is made for Kubernetes and reads other projects' changelogs too.
    </p>
    <p xml:lang="de">
      Sie betreiben Version A und möchten auf Version B wechseln. Relscope liest das Changelog und zeigt, was sich
      ändert, was zu tun ist und was Sie überspringen können. Es ist für Kubernetes gemacht und liest auch die
      Changelogs anderer Projekte.
    </p>
    <p xml:lang="zh-CN">您正在使用版本 A，想升级到版本 B。Relscope 会阅读更新日志，告诉您有哪些变更、哪些需要处理、哪些可以跳过。它专为 Kubernetes 设计，也能读取其他项目的更新日志。</p>
    <ul>
      <li>Browse and search every release</li>
      <li xml:lang="de">Alle Versionen ansehen und durchsuchen</li>
      <li xml:lang="zh-CN">浏览和搜索所有版本</li>
      <li>Compare two releases, with the backports that you already have set apart</li>
      <li xml:lang="de">Zwei Versionen vergleichen; bereits vorhandene Backports werden gesondert aufgeführt</li>
      <li xml:lang="zh-CN">比较两个版本，并单独列出您已拥有的向后移植</li>
      <li>Find removed flags, feature gates, metrics and APIs in your own files</li>
      <li xml:lang="de">Entfernte Flags, Feature-Gates, Metriken und APIs in den eigenen Dateien finden</li>
      <li xml:lang="zh-CN">在您自己的文件中查找已移除的命令行参数、特性门控、指标和 API</li>
      <li>Review an upgrade row by row, and export it as Markdown, HTML, PDF, CSV or JSON</li>
      <li xml:lang="de">Ein Upgrade Zeile für Zeile prüfen und als Markdown, HTML, PDF, CSV oder JSON exportieren</li>
      <li xml:lang="zh-CN">逐条评审升级内容，并导出为 Markdown、HTML、PDF、CSV 或 JSON</li>
    </ul>
  </description>
  <launchable type="desktop-id">relscope.desktop</launchable>
  <provides>
    <binary>relscope</binary>
    <mediatype>application/x-relscope-review+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
