<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="77">
  <general>
    <mode>real</mode>
    <gametype>Holdem NL €0.50/€1</gametype>
    <tablename>Vesta, 77</tablename>
    <tablecurrency>EUR</tablecurrency>
    <nickname>Zoë</nickname>
  </general>
  <game gamecode="5101">
    <general>
      <startdate>2025-08-09 20:15:00</startdate>
      <players>
        <player seat="1" name="Zoë" chips="€100" dealer="1" win="€33" bet="€17" />
        <player seat="3" name="Otto" chips="€100" dealer="0" win="€0" bet="€0.50" />
        <player seat="5" name="Ines" chips="€100" dealer="0" win="€0" bet="€17" />
      </players>
    </general>
    <round no="0">
      <action no="1" player="Otto" type="1" sum="€0.50" />
      <action no="2" player="Ines" type="2" sum="€1" />
    </round>
    <round no="1">
      <cards type="Pocket" player="Zoë">HA HK</cards>
      <action no="3" player="Zoë" type="23" sum="€3" />
      <cards type="Pocket" player="Otto">X X</cards>
      <action no="4" player="Otto" type="0" sum="€0" />
      <cards type="Pocket" player="Ines">SQ DJ</cards>
      <action no="5" player="Ines" type="3" sum="€2" />
    </round>
    <round no="2">
      <cards type="Flop" player="">HQ H7 C2</cards>
      <action no="6" player="Ines" type="4" sum="€0" />
      <action no="7" player="Zoë" type="5" sum="€4" />
      <action no="8" player="Ines" type="3" sum="€4" />
    </round>
    <round no="3">
      <cards type="Turn" player="">D9</cards>
      <action no="9" player="Ines" type="4" sum="€0" />
      <action no="10" player="Zoë" type="4" sum="€0" />
    </round>
    <round no="4">
      <cards type="River" player="">H3</cards>
      <action no="11" player="Ines" type="5" sum="€10" />
      <action no="12" player="Zoë" type="3" sum="€10" />
    </round>
  </game>
</session>
