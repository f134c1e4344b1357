#include "qs-go-tools.h"

#include "qs-widget.h"

#include <glib/gi18n.h>

#define COLUMNS 8

static const struct {
  const char *icon_name;
  const char *title;
  const char *hint;
  const char *second_hint;
} tools[QS_GO_N_TOOLS] = {
  [QS_GO_TOOL_PLAY] = { .icon_name = "tool-play",
                        .title = N_ ("Play Moves"),
                        .hint = N_ ("Click to play a move or a variation") },
  [QS_GO_TOOL_BLACK] = { .icon_name = "tool-black",
                         .title = N_ ("Set Up Black Stones"),
                         .hint = N_ ("Click to add or remove black stones") },
  [QS_GO_TOOL_WHITE] = { .icon_name = "tool-white",
                         .title = N_ ("Set Up White Stones"),
                         .hint = N_ ("Click to add or remove white stones") },
  [QS_GO_TOOL_MOVE] = { .icon_name = "tool-move-symbolic",
                        .title = N_ ("Move a Stone"),
                        .hint = N_ ("Click the stone that is misplaced"),
                        .second_hint = N_ ("Click where it belongs") },
  [QS_GO_TOOL_INSERT] = { .icon_name = "tool-insert-symbolic",
                          .title = N_ ("Insert a Pair of Moves"),
                          .hint = N_ ("Play the first of the missing moves"),
                          .second_hint = N_ ("Now play the reply") },
  [QS_GO_TOOL_FIND] = { .icon_name = "tool-find-symbolic",
                        .title = N_ ("Find a Move"),
                        .hint = N_ ("Click a point to go to its move") },
  [QS_GO_TOOL_ERASE] = { .icon_name = "tool-erase-symbolic",
                         .title = N_ ("Erase"),
                         .hint = N_ ("Click a mark or a stone to remove it") },
  [QS_GO_TOOL_TEXT] = { .icon_name = "tool-text-symbolic",
                        .title = N_ ("Text Label"),
                        .hint = N_ ("Click a point to write on it") },
  [QS_GO_TOOL_TRIANGLE] = { .icon_name = "tool-triangle-symbolic",
                            .title = N_ ("Triangle"),
                            .hint = N_ ("Click to add or remove a mark") },
  [QS_GO_TOOL_SQUARE] = { .icon_name = "tool-square-symbolic",
                          .title = N_ ("Square"),
                          .hint = N_ ("Click to add or remove a mark") },
  [QS_GO_TOOL_CIRCLE] = { .icon_name = "tool-circle-symbolic",
                          .title = N_ ("Circle"),
                          .hint = N_ ("Click to add or remove a mark") },
  [QS_GO_TOOL_CROSS] = { .icon_name = "tool-cross-symbolic",
                         .title = N_ ("Cross"),
                         .hint = N_ ("Click to add or remove a mark") },
  [QS_GO_TOOL_LETTER] = { .icon_name = "tool-letter-symbolic",
                          .title = N_ ("Letter"),
                          .hint = N_ ("Click to add the next letter") },
  [QS_GO_TOOL_NUMBER] = { .icon_name = "tool-number-symbolic",
                          .title = N_ ("Number"),
                          .hint = N_ ("Click to add the next number") },
  [QS_GO_TOOL_LINE] = { .icon_name = "tool-line-symbolic",
                        .title = N_ ("Line"),
                        .hint = N_ ("Click where it starts"),
                        .second_hint = N_ ("Click where it ends") },
  [QS_GO_TOOL_ARROW] = { .icon_name = "tool-arrow-symbolic",
                         .title = N_ ("Arrow"),
                         .hint = N_ ("Click where it starts"),
                         .second_hint = N_ ("Click where it ends") },
};

static GtkWidget *
new_button (QsGoTool tool)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[tool].icon_name,
                                    "tooltip-text", qs_go_tools_get_title (tool), "has-frame",
                                    FALSE, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "go.tool");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", tool);
  qs_widget_set_accessible_name (button, qs_go_tools_get_title (tool));
  return button;
}

GtkWidget *
qs_go_tools_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                "column-spacing", 2, NULL);

  for (int tool = 0; tool < QS_GO_N_TOOLS; tool++)
    gtk_grid_attach (grid, new_button (tool), tool % COLUMNS, tool / COLUMNS, 1, 1);
  return GTK_WIDGET (grid);
}

const char *
qs_go_tools_get_hint (QsGoEditor *editor)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (editor), NULL);

  QsGoTool tool = qs_go_editor_get_tool (editor);

  return _ (qs_go_editor_get_first_point (editor) != QS_GO_NO_POINT ? tools[tool].second_hint
                                                                    : tools[tool].hint);
}

const char *
qs_go_tools_get_title (QsGoTool tool)
{
  return _ (tools[tool].title);
}
