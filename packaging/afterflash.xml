<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-afterflash-replay">
    <comment>Afterflash replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="afterflash"/>
    <glob pattern="*.afreplay"/>
    <magic>
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;afterflash-replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
