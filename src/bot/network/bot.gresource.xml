<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/bot">
    <file>network.bin.gz</file>
  </gresource>
</gresources>
