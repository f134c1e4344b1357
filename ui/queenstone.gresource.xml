<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go-page.ui</file>
    <file>go-summary.ui</file>
    <file>new-game-dialog.ui</file>
    <file>queens-gallery.ui</file>
    <file>queens-page.ui</file>
    <file>stepper.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/icons/scalable/actions">
    <file alias="go-stones-symbolic.svg">icons/go-stones-symbolic.svg</file>
    <file alias="queen-symbolic.svg">icons/queen-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/icons/scalable/apps">
    <file alias="io.github.queenstone.Queenstone.svg">../data/icons/io.github.queenstone.Queenstone.svg</file>
  </gresource>
</gresources>
