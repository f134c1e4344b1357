<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go/play/clock-group.ui</file>
    <file>go/play/go-match-panel.ui</file>
    <file>go/play/go-player-card.ui</file>
    <file>go/play/go-result-panel.ui</file>
    <file>go/play/go-score-panel.ui</file>
    <file>go/play/go-summary.ui</file>
    <file>go/play/go-welcome.ui</file>
    <file>go/play/new-game-dialog.ui</file>
    <file>go/play/opponent-group.ui</file>
    <file>go/play/play.css</file>
    <file>go/play/players-group.ui</file>
  </gresource>
</gresources>
