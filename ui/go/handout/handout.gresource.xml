<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go/handout/diagram-dialog.ui</file>
    <file>go/handout/sheet-preview.ui</file>
  </gresource>
</gresources>
