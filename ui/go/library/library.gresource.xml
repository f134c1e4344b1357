<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go/library/go-games-view.ui</file>
    <file>go/library/go-library-page.ui</file>
    <file>go/library/go-pattern-panel.ui</file>
    <file>go/library/go-place-view.ui</file>
    <file>go/library/go-report-view.ui</file>
    <file>go/library/library.css</file>
  </gresource>
</gresources>
