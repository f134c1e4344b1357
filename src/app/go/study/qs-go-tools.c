#include "qs-go-tools.h"

#include "qs-widget.h"

#include <glib/gi18n.h>

#define COLUMNS 8

static const struct {
  const char *name;
  const char *title;
  const char *hint;
  const char *second_hint;
} tools[QS_GO_N_TOOLS] = {
  { "play", N_ ("Play Moves"), N_ ("Click to play a move or a variation"), NULL },
  { "black", N_ ("Set Up Black Stones"), N_ ("Click to add or remove black stones"), NULL },
  { "white", N_ ("Set Up White Stones"), N_ ("Click to add or remove white stones"), NULL },
  { "move", N_ ("Move a Stone"), N_ ("Click the stone that is misplaced"),
    N_ ("Click where it belongs") },
  { "insert", N_ ("Insert a Pair of Moves"), N_ ("Play the first of the missing moves"),
    N_ ("Now play the reply") },
  { "find", N_ ("Find a Move"), N_ ("Click a point to go to its move"), NULL },
  { "erase", N_ ("Erase"), N_ ("Click a mark or a stone to remove it"), NULL },
  { "text", N_ ("Text Label"), N_ ("Click a point to write on it"), NULL },
  { "triangle", N_ ("Triangle"), N_ ("Click to add or remove a mark"), NULL },
  { "square", N_ ("Square"), N_ ("Click to add or remove a mark"), NULL },
  { "circle", N_ ("Circle"), N_ ("Click to add or remove a mark"), NULL },
  { "cross", N_ ("Cross"), N_ ("Click to add or remove a mark"), NULL },
  { "letter", N_ ("Letter"), N_ ("Click to add the next letter"), NULL },
  { "number", N_ ("Number"), N_ ("Click to add the next number"), NULL },
  { "line", N_ ("Line"), N_ ("Click where it starts"), N_ ("Click where it ends") },
  { "arrow", N_ ("Arrow"), N_ ("Click where it starts"), N_ ("Click where it ends") },
};

static GtkWidget *
new_button (QsGoTool tool)
{
  g_autofree char *icon_name =
      g_strdup_printf ("tool-%s%s", tools[tool].name, tool <= QS_GO_TOOL_WHITE ? "" : "-symbolic");
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    qs_go_tools_get_title (tool), "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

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
  QsGoTool tool = qs_go_editor_get_tool (editor);

  return _ (qs_go_editor_get_first_point (editor) != QS_GO_NO_POINT ? tools[tool].second_hint
                                                                    : tools[tool].hint);
}

const char *
qs_go_tools_get_title (QsGoTool tool)
{
  return _ (tools[tool].title);
}
