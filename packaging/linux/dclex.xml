<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dclex">
    <comment>dclex project</comment>
    <comment xml:lang="zh_CN">dclex 项目</comment>
    <comment xml:lang="zh_TW">dclex 專案</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="dclex"/>
    <glob pattern="*.dclex"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="dclx"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
