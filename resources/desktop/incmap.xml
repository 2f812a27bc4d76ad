<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-doxygen-map">
    <comment>Doxygen image map</comment>
    <comment xml:lang="de">Doxygen-Imagemap</comment>
    <comment xml:lang="zh_CN">Doxygen 图像映射</comment>
    <sub-class-of type="text/plain"/>
    <icon name="incmap"/>
    <!-- No glob: *.map would also claim linker maps and source maps, whatever they hold. -->
    <magic priority="60">
      <match type="string" offset="0" value="&lt;map id=&quot;">
        <!-- Doxygen's link marker, its node ids, and its stand-in for a missing tooltip. -->
        <match type="string" offset="0:2048" value=" href=&quot;$"/>
        <match type="string" offset="0:2048" value=" id=&quot;Node0000"/>
        <match type="string" offset="0:2048" value=" title=&quot; &quot; alt=&quot;&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
