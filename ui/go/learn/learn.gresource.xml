<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go/learn/exercise-window.ui</file>
    <file>go/learn/go-learn-page.ui</file>
    <file>go/learn/learn.css</file>
  </gresource>
</gresources>
