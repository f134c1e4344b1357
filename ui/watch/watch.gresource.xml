<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>watch/quiz-panel.ui</file>
    <file>watch/watch-view.ui</file>
    <file>watch/watch.css</file>
  </gresource>
  <gresource prefix="/io/github/queenstone/Queenstone/icons/scalable/actions">
    <file alias="step-back-symbolic.svg">icons/step-back-symbolic.svg</file>
    <file alias="step-into-symbolic.svg">icons/step-into-symbolic.svg</file>
    <file alias="step-out-symbolic.svg">icons/step-out-symbolic.svg</file>
    <file alias="step-over-symbolic.svg">icons/step-over-symbolic.svg</file>
  </gresource>
</gresources>
