<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>engine-dialog.ui</file>
    <file>go/collection-dialog.ui</file>
    <file>go/game-info-dialog.ui</file>
    <file>go/go-page.ui</file>
    <file>go/study/go-analysis-box.ui</file>
    <file>go/study/go-comment-box.ui</file>
    <file>go/study/go-find-bar.ui</file>
    <file>go/study/go-life-card.ui</file>
    <file>go/study/go-mistake-list.ui</file>
    <file>go/study/go-move-card.ui</file>
    <file>go/study/go-players-strip.ui</file>
    <file>go/study/go-rank-box.ui</file>
    <file>go/study/go-study-panel.ui</file>
    <file>go/study/go-table.ui</file>
    <file>help-window.ui</file>
    <file>networks/network-group.ui</file>
    <file>networks/network-row.ui</file>
    <file>preferences.ui</file>
    <file>queens/browse/queens-browse.ui</file>
    <file>queens/browse/queens-count-panel.ui</file>
    <file>queens/browse/queens-gallery.ui</file>
    <file>queens/browse/queens-large-board.ui</file>
    <file>queens/browse/queens-browse-sidebar.ui</file>
    <file>queens/browse/queens-overview.ui</file>
    <file>queens/browse/queens-sheet-dialog.ui</file>
    <file>queens/solve/queens-calendar.ui</file>
    <file>queens/solve/queens-design-dialog.ui</file>
    <file>queens/solve/queens-puzzle-form.ui</file>
    <file>queens/solve/queens-puzzle-sheet-dialog.ui</file>
    <file>queens/solve/queens-solve-mode.ui</file>
    <file>queens/solve/solve.css</file>
    <file>queens/watch/queens-watch.ui</file>
    <file>shortcuts-window.ui</file>
    <file>widgets/stepper.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/icons/scalable/actions">
    <file alias="go-stones-symbolic.svg">icons/go-stones-symbolic.svg</file>
    <file alias="queen-symbolic.svg">icons/queen-symbolic.svg</file>
    <file alias="tool-arrow-symbolic.svg">icons/tool-arrow-symbolic.svg</file>
    <file alias="tool-black.svg">icons/tool-black.svg</file>
    <file alias="tool-circle-symbolic.svg">icons/tool-circle-symbolic.svg</file>
    <file alias="tool-cross-symbolic.svg">icons/tool-cross-symbolic.svg</file>
    <file alias="tool-erase-symbolic.svg">icons/tool-erase-symbolic.svg</file>
    <file alias="tool-find-symbolic.svg">icons/tool-find-symbolic.svg</file>
    <file alias="tool-insert-symbolic.svg">icons/tool-insert-symbolic.svg</file>
    <file alias="tool-letter-symbolic.svg">icons/tool-letter-symbolic.svg</file>
    <file alias="tool-line-symbolic.svg">icons/tool-line-symbolic.svg</file>
    <file alias="tool-move-symbolic.svg">icons/tool-move-symbolic.svg</file>
    <file alias="tool-number-symbolic.svg">icons/tool-number-symbolic.svg</file>
    <file alias="tool-play.svg">icons/tool-play.svg</file>
    <file alias="tool-square-symbolic.svg">icons/tool-square-symbolic.svg</file>
    <file alias="tool-text-symbolic.svg">icons/tool-text-symbolic.svg</file>
    <file alias="tool-triangle-symbolic.svg">icons/tool-triangle-symbolic.svg</file>
    <file alias="tool-white.svg">icons/tool-white.svg</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/icons/scalable/apps">
    <file alias="io.github.queenstone.Queenstone.svg">../data/icons/io.github.queenstone.Queenstone.svg</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/docs">
    <file alias="cli.md">../docs/cli.md</file>
    <file alias="counting.md">../docs/counting.md</file>
    <file alias="editing.md">../docs/editing.md</file>
    <file alias="engine.md">../docs/engine.md</file>
    <file alias="go.md">../docs/go.md</file>
    <file alias="learning.md">../docs/learning.md</file>
    <file alias="library.md">../docs/library.md</file>
    <file alias="life.md">../docs/life.md</file>
    <file alias="networks.md">../docs/networks.md</file>
    <file alias="opponents.md">../docs/opponents.md</file>
    <file alias="preferences.md">../docs/preferences.md</file>
    <file alias="puzzles.md">../docs/puzzles.md</file>
    <file alias="queens.md">../docs/queens.md</file>
    <file alias="queens-counting.md">../docs/queens-counting.md</file>
    <file alias="records.md">../docs/records.md</file>
    <file alias="review.md">../docs/review.md</file>
    <file alias="watching.md">../docs/watching.md</file>
  </gresource>
</gresources>
