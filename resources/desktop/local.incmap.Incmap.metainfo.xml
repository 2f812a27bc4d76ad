<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain name, and the project has no domain. -->
  <id>local.incmap.Incmap</id>
  <name>Incmap</name>
  <summary>Explore, compare and edit the include graphs of Doxygen docs</summary>
  <summary xml:lang="de">Include-Graphen aus Doxygen-Dokumentation erkunden, vergleichen und bearbeiten</summary>
  <summary xml:lang="zh_CN">浏览、比较和编辑 Doxygen 文档中的包含关系图</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Incmap opens the include graphs of C++ sources and of published Doxygen docs, with no build, and
      says what changed between two releases. It reads folders, archives, git revisions and patches.
    </p>
  </description>
  <launchable type="desktop-id">incmap.desktop</launchable>
  <provides>
    <binary>incmap</binary>
    <binary>incmap-cli</binary>
    <mediatype>text/x-doxygen-map</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
