<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/queenstone/Queenstone">
    <file>go/learn/go-capture-watch.ui</file>
    <file>go/learn/go-exercise-tile.ui</file>
    <file>go/learn/go-exercise-view.ui</file>
    <file>go/learn/go-learn-home.ui</file>
    <file>go/learn/learn.css</file>
  </gresource>
</gresources>
