#include "qs-go-library-page.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-button.h"
#include "qs-compat.h"
#include "qs-go-games-view.h"
#include "qs-go-report-view.h"
#include "qs-label.h"
#include "qs-notice-dock.h"
#include "qs-notifier.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

typedef enum {
  VIEW_GAMES,
  VIEW_REPORT,
} QsGoLibraryPageView;

static GType qs_go_library_page_view_get_type (void);
G_DEFINE_ENUM_TYPE (QsGoLibraryPageView, qs_go_library_page_view,
                    G_DEFINE_ENUM_VALUE (VIEW_GAMES, "games"),
                    G_DEFINE_ENUM_VALUE (VIEW_REPORT, "report"))

struct _QsGoLibraryPage {
  GtkBox parent_instance;

  QsGoLibrary *library;
  QsGoLibraryPageView view;
  QsGoBatchState review_state; /* As it was last announced. */

  GtkMenuButton *add_button;
  GtkMenuButton *menu_button;
  GMenuModel *add_menu;
  GMenuModel *library_menu;
  GtkBox *content;
  GtkWidget *games;
  GtkWidget *report; /* Made on first use. */

  GtkWidget *review_strip;
  GtkLabel *review_status;
  GtkProgressBar *review_progress;
  GtkButton *pause_button;
};

G_DEFINE_FINAL_TYPE (QsGoLibraryPage, qs_go_library_page, GTK_TYPE_BOX)

enum {
  PROP_VIEW = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static QsGoBatchReviewer *
get_reviewer (QsGoLibraryPage *self)
{
  return qs_go_library_get_reviewer (self->library);
}

/* The two views */

static gboolean
qs_go_library_page_grab_focus (GtkWidget *widget)
{
  QsGoLibraryPage *self = QS_GO_LIBRARY_PAGE (widget);

  if (self->view == VIEW_GAMES)
    return gtk_widget_grab_focus (self->games);
  return gtk_widget_child_focus (self->report, GTK_DIR_TAB_FORWARD);
}

static void
show_view (QsGoLibraryPage *self, QsGoLibraryPageView view)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (view == VIEW_REPORT && self->report == NULL) {
    self->report = qs_go_report_view_new (self->library);
    gtk_widget_set_hexpand (self->report, TRUE);
    gtk_box_append (self->content, self->report);
  }

  qs_compat_drop_focus_within (GTK_WIDGET (self->content));

  self->view = view;
  gtk_widget_set_visible (self->games, view == VIEW_GAMES);
  if (self->report != NULL)
    gtk_widget_set_visible (self->report, view == VIEW_REPORT);
  if (gtk_widget_get_focus_child (widget) == NULL)
    gtk_widget_grab_focus (widget);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_view (QS_GO_LIBRARY_PAGE (widget), VIEW_GAMES);
  gtk_widget_grab_focus (widget);
}

/* The review */

static char *
describe_review (QsGoBatchReviewer *reviewer)
{
  guint n_left = qs_go_batch_reviewer_count_left (reviewer);
  const char *failure = qs_go_batch_reviewer_get_failure (reviewer);
  g_autofree char *left = g_strdup_printf (_ ("games left: %u"), n_left);
  const char *state = _ ("Reviewing…");

  if (failure != NULL)
    return g_strdup_printf (_ ("The review has stopped. %s."), failure);
  if (qs_go_batch_reviewer_get_state (reviewer) == QS_GO_BATCH_PAUSED)
    state = _ ("The review is paused");
  else if (qs_go_batch_reviewer_get_state (reviewer) == QS_GO_BATCH_HELD)
    state = _ ("The review waits for the engine");
  return g_strjoin (" · ", state, n_left > 0 ? left : NULL, NULL);
}

/* A game in another window holds the review at each of the engine's moves, which is no news. */
static void
announce_review (QsGoLibraryPage *self, QsGoBatchState state)
{
  if (state == QS_GO_BATCH_HELD)
    state = QS_GO_BATCH_RUNNING;
  if (state != self->review_state && gtk_widget_get_mapped (GTK_WIDGET (self)))
    qs_announce (GTK_WIDGET (self), state == QS_GO_BATCH_IDLE
                                        ? _ ("The review has ended")
                                        : gtk_label_get_text (self->review_status));
  self->review_state = state;
}

static void
show_review (QsGoLibraryPage *self)
{
  QsGoBatchReviewer *reviewer = get_reviewer (self);
  QsGoBatchState state = qs_go_batch_reviewer_get_state (reviewer);
  gboolean is_paused = state == QS_GO_BATCH_PAUSED;

  gtk_widget_set_visible (self->review_strip, state != QS_GO_BATCH_IDLE);
  qs_button_show_playing (self->pause_button, !is_paused,
                          is_paused ? _ ("Resume the Review") : _ ("Pause the Review"));
  gtk_widget_set_visible (GTK_WIDGET (self->review_progress), state == QS_GO_BATCH_RUNNING);
  qs_label_take_text (self->review_status, describe_review (reviewer));
  gtk_progress_bar_set_fraction (self->review_progress,
                                 qs_go_batch_reviewer_get_progress (reviewer));
  announce_review (self, state);
}

/* In a narrow window its word would crowd out those of the tabs. */
static void
fit_add_button (QsGoLibraryPage *self, GParamSpec *pspec, QsNarrowBin *bin)
{
  if (qs_narrow_bin_is_narrow (bin))
    gtk_menu_button_set_icon_name (self->add_button, "list-add-symbolic");
  else
    gtk_menu_button_set_label (self->add_button, _ ("_Add"));
}

static void
toggle_review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoBatchReviewer *reviewer = get_reviewer (QS_GO_LIBRARY_PAGE (widget));

  qs_go_batch_reviewer_set_paused (reviewer,
                                   qs_go_batch_reviewer_get_state (reviewer) != QS_GO_BATCH_PAUSED);
}

static void
stop_review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_batch_reviewer_stop (get_reviewer (QS_GO_LIBRARY_PAGE (widget)));
}

/* GObject */

static void
qs_go_library_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VIEW)
    g_value_set_enum (value, QS_GO_LIBRARY_PAGE (object)->view);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_library_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VIEW)
    show_view (QS_GO_LIBRARY_PAGE (object), g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_library_page_dispose (GObject *object)
{
  g_clear_object (&QS_GO_LIBRARY_PAGE (object)->library);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_LIBRARY_PAGE);

  G_OBJECT_CLASS (qs_go_library_page_parent_class)->dispose (object);
}

static void
qs_go_library_page_class_init (QsGoLibraryPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_library_page_get_property;
  object_class->set_property = qs_go_library_page_set_property;
  object_class->dispose = qs_go_library_page_dispose;
  widget_class->grab_focus = qs_go_library_page_grab_focus;

  properties[PROP_VIEW] = g_param_spec_enum (
      "view", NULL, NULL, qs_go_library_page_view_get_type (), VIEW_GAMES, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_property_action (widget_class, "library.view", "view");
  gtk_widget_class_install_action (widget_class, "library.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "library.toggle-review", NULL, toggle_review_cb);
  gtk_widget_class_install_action (widget_class, "library.stop-review", NULL, stop_review_cb);

  g_type_ensure (QS_TYPE_NOTICE_DOCK);
  gtk_widget_class_set_css_name (widget_class, "library");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/library/go-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, add_menu);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, library_menu);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, content);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, review_strip);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, review_status);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, review_progress);
  gtk_widget_class_bind_template_child (widget_class, QsGoLibraryPage, pause_button);
}

static void
qs_go_library_page_init (QsGoLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_widget_defer_menu (self->add_button, self->add_menu);
  qs_widget_defer_menu (self->menu_button, self->library_menu);
}

GtkWidget *
qs_go_library_page_new (QsGoLibrary *library, QsNarrowBin *bin)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library) && QS_IS_NARROW_BIN (bin), NULL);

  QsGoLibraryPage *self = g_object_new (QS_TYPE_GO_LIBRARY_PAGE, NULL);

  self->library = g_object_ref (library);
  self->games = qs_go_games_view_new (library);
  gtk_widget_set_hexpand (self->games, TRUE);
  gtk_box_append (self->content, self->games);
  g_object_bind_property (bin, "narrow", self->games, "narrow", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (bin, "notify::narrow", G_CALLBACK (fit_add_button), self,
                           G_CONNECT_SWAPPED);
  fit_add_button (self, NULL, bin);
  g_signal_connect_object (get_reviewer (self), "notify", G_CALLBACK (show_review), self,
                           G_CONNECT_SWAPPED);
  show_review (self);
  return GTK_WIDGET (self);
}
