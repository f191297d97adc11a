<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-relscope-review+json">
    <comment>Relscope upgrade review</comment>
    <comment xml:lang="de">Relscope-Upgrade-Review</comment>
    <comment xml:lang="zh_CN">Relscope 升级评审</comment>
    <sub-class-of type="application/json"/>
    <icon name="relscope"/>
    <glob pattern="*.relscope.json" weight="60"/>
  </mime-type>
</mime-info>
