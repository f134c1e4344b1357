/* A button for each theme of our own problems, with how many of it are solved. */
#pragma once

#include "qs-go-practice.h"

#include <adwaita.h>

#define QS_TYPE_GO_THEME_GRID (qs_go_theme_grid_get_type ())
G_DECLARE_FINAL_TYPE (QsGoThemeGrid, qs_go_theme_grid, QS, GO_THEME_GRID, AdwBin)

void qs_go_theme_grid_show (QsGoThemeGrid *self, QsGoPractice *practice);
