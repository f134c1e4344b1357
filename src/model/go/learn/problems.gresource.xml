<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/problems">
    <file compressed="true">problems.sgf</file>
  </gresource>
</gresources>
