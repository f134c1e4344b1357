#include "qs-go-saver.h"

#include "qs-action.h"
#include "qs-file.h"
#include "qs-modal.h"
#include "qs-notifier.h"
#include "qs-recent.h"
#include "qs-record-filters.h"

#include <glib/gi18n.h>

struct _QsGoSaver {
  GObject parent_instance;

  QsGoContext context;
  GSignalGroup *draft_signals;
  QsNotifier *notifier;
  GFile *target;       /* While it is being written, or the user is asked about its links. */
  QsGoSaveFlags flags; /* Of that write. */
  gboolean is_keeping; /* In the library. */
  GTask *confirmation; /* Of discarding the document, while that is open. */
};

G_DEFINE_FINAL_TYPE (QsGoSaver, qs_go_saver, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void write_file (QsGoSaver *self, GFile *file, QsGoSaveFlags flags);
static void keep_in_library (QsGoSaver *self);

static QsGoDocument *
get_document (QsGoSaver *self)
{
  return qs_go_session_get_document (self->context.session);
}

static void
update_actions (QsGoSaver *self)
{
  gboolean enabled = qs_go_session_is_shown (self->context.session) && !qs_go_saver_is_busy (self);

  qs_action_set_enabled (self->context.actions, "save", enabled);
  qs_action_set_enabled (self->context.actions, "save-as", enabled);
  qs_notifier_update (self->notifier);
}

static void
end_confirmation (QsGoSaver *self, gboolean may_discard)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->confirmation);

  update_actions (self);
  if (task != NULL)
    g_task_return_boolean (task, may_discard);
}

/* Choosing where to save */

static void
target_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoSaver *self = user_data;
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);

  /* The chooser has asked about replacing. */
  if (file != NULL)
    write_file (self, file, QS_GO_SAVE_OVERWRITE);
  else
    end_confirmation (self, FALSE);
}

static void
save_as (QsGoSaver *self)
{
  g_autoptr (GListModel) filters = qs_record_filters_new_for_saving ();
  g_autofree char *name = qs_go_document_suggest_name (get_document (self), "sgf");
  QsFileRequest request = {
    .title = _ ("Save As"),
    .filters = filters,
    .beside = qs_go_document_get_origin (get_document (self))->file,
    .name = name,
  };

  qs_modal_choose_files_async (self->context.window, &request, target_chosen_cb, self);
}

static void
save (QsGoSaver *self)
{
  QsGoDocument *document = get_document (self);

  if (qs_go_document_is_from_library (document))
    keep_in_library (self);
  else if (qs_go_document_can_save_in_place (document))
    write_file (self, qs_go_document_get_origin (document)->file, QS_GO_SAVE_DEFAULT);
  else
    save_as (self);
}

/* Questions */

/* Returns NULL if the window was destroyed under the question. */
static const char *
finish_asking (QsGoSaver *self, GAsyncResult *result)
{
  const char *answer = qs_modal_ask_finish (result);

  if (answer == NULL && self->confirmation != NULL)
    end_confirmation (self, FALSE);
  return answer;
}

static void
conflict_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoSaver) self = user_data;
  const char *answer = finish_asking (self, result);

  if (answer == NULL)
    return;

  GFile *file = qs_go_document_get_origin (get_document (self))->file;

  if (g_str_equal (answer, "replace") && file != NULL)
    write_file (self, file, QS_GO_SAVE_OVERWRITE);
  else if (g_str_equal (answer, "save-as"))
    save_as (self);
  else
    end_confirmation (self, FALSE);
}

static void
ask_about_conflict (QsGoSaver *self)
{
  g_autofree char *name = qs_go_document_dup_name (get_document (self));
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Replacing it discards those changes."), name);
  QsQuestion question = {
    .heading = _ ("The File Has Changed"),
    .body = body,
    .answers = {
      { .id = "replace", .label = _ ("_Replace"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save-as", .label = _ ("Save _As…"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
  };

  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, conflict_answered_cb,
                      g_object_ref (self));
}

static void
links_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoSaver) self = user_data;
  g_autoptr (GFile) file = g_steal_pointer (&self->target);
  const char *answer = finish_asking (self, result);

  if (answer == NULL)
    return;

  if (g_str_equal (answer, "save"))
    write_file (self, file, self->flags | QS_GO_SAVE_BREAK_LINKS);
  else
    end_confirmation (self, FALSE);
}

static void
ask_about_links (QsGoSaver *self, GFile *file)
{
  g_autofree char *name = qs_file_dup_name (file);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has hard links. After saving, its other names will keep the old contents."), name);
  QsQuestion question = {
    .heading = _ ("Save Under This Name Only?"),
    .body = body,
    .answers = { { .id = "save", .label = _ ("_Save"), .appearance = ADW_RESPONSE_SUGGESTED } },
  };

  self->target = g_object_ref (file);
  update_actions (self);
  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, links_answered_cb,
                      g_object_ref (self));
}

static void
changes_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoSaver) self = user_data;
  const char *answer = finish_asking (self, result);

  if (answer == NULL)
    return;

  if (g_str_equal (answer, "save"))
    save (self);
  else
    end_confirmation (self, g_str_equal (answer, "discard"));
}

static void
ask_about_unsaved_work (QsGoSaver *self)
{
  qs_go_document_check_file (get_document (self));
  if (!qs_go_session_has_unsaved_work (self->context.session)) {
    end_confirmation (self, TRUE);
    return;
  }

  g_autofree char *name = qs_go_document_dup_name (get_document (self));
  gboolean is_gone = qs_go_document_get_file_state (get_document (self)) == QS_GO_FILE_GONE;
  g_autofree char *body =
      g_strdup_printf (is_gone ? _ ("“%s” has been moved or deleted, so this may be the only copy.")
                               : _ ("“%s” has changes that are not saved."),
                       name);
  QsQuestion question = {
    .heading = _ ("Save This Game?"),
    .body = body,
    .answers = {
      { .id = "discard", .label = _ ("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save", .label = _ ("_Save"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
  };

  update_actions (self);
  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, changes_answered_cb,
                      g_object_ref (self));
}

/* A game that was played here needs no question, unless the library fails or it has a file too. */
static void
ask_about_changes (QsGoSaver *self)
{
  if (qs_go_document_needs_keeping (get_document (self)))
    keep_in_library (self);
  else
    ask_about_unsaved_work (self);
}

/* Writing */

static void
hide_notices (QsGoSaver *self)
{
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_NO_SAVE);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_NO_DRAFT);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_DRAFT);
}

static void
report_success (QsGoSaver *self, GFile *file)
{
  hide_notices (self);
  qs_recent_add (file);
  qs_go_page_say (self->context.page, _ ("Saved"));

  /* An edit may have come during the save. */
  if (self->confirmation != NULL)
    ask_about_changes (self);
}

static void
report_failure (QsGoSaver *self, GFile *file, const GError *error)
{
  g_autofree char *name = qs_file_dup_name (file);
  g_autofree char *words = g_strdup_printf (
      _ ("Could not save “%s”. %s. Your game is still open here."), name, error->message);

  end_confirmation (self, FALSE);
  qs_notice_bar_show (self->context.notices, QS_NOTICE_NO_SAVE, words, _ ("Save As…"),
                      "win.save-as");
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoSaver *self = user_data;
  g_autoptr (GFile) file = g_steal_pointer (&self->target);
  g_autoptr (GError) error = NULL;

  qs_notice_bar_hide (self->context.notices, QS_NOTICE_SAVING);
  update_actions (self);

  if (qs_go_session_save_finish (QS_GO_SESSION (source), result, &error))
    report_success (self, file);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (self);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS))
    ask_about_links (self, file);
  else
    report_failure (self, file, error);
  g_object_unref (self->context.window);
}

static void
write_file (QsGoSaver *self, GFile *file, QsGoSaveFlags flags)
{
  g_object_ref (self->context.window); /* Until it is written. */
  self->target = g_object_ref (file);
  self->flags = flags;
  update_actions (self);
  qs_notice_bar_show (self->context.notices, QS_NOTICE_SAVING, _ ("Saving…"), NULL, NULL);
  qs_go_session_save_async (self->context.session, file, flags, written_cb, self);
}

/* The library */

static void
keeping_ended_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoSaver *self = user_data;
  gboolean is_kept = qs_go_keeper_keep_finish (QS_GO_KEEPER (source), result);

  self->is_keeping = FALSE;
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_SAVING);
  update_actions (self);

  /* An edit may have come meanwhile. */
  if (self->confirmation != NULL && is_kept)
    ask_about_changes (self);
  else if (self->confirmation != NULL)
    ask_about_unsaved_work (self);
  else if (is_kept)
    qs_go_page_say (self->context.page, _ ("Saved"));
  g_object_unref (self->context.window);
}

static void
keep_in_library (QsGoSaver *self)
{
  g_object_ref (self->context.window); /* Until it is kept. */
  self->is_keeping = TRUE;
  update_actions (self);
  qs_notice_bar_show (self->context.notices, QS_NOTICE_SAVING, _ ("Saving…"), NULL, NULL);
  qs_go_session_keep_async (self->context.session, keeping_ended_cb, self);
}

static void
kept_cb (QsGoSaver *self, gboolean is_second_copy)
{
  hide_notices (self);
  if (is_second_copy)
    qs_notice_bar_show (
        self->context.notices, QS_NOTICE_LIBRARY,
        _ ("The game was changed elsewhere meanwhile, so the library now has both."), NULL, NULL);
}

static void
keeping_failed_cb (QsGoSaver *self, const char *cause)
{
  g_autofree char *words =
      g_strdup_printf (_ ("Could not keep this game in the library. %s."), cause);

  qs_notice_bar_show (self->context.notices, QS_NOTICE_NO_SAVE, words, _ ("Save As…"),
                      "win.save-as");
}

/* The draft */

static void
show_draft_failure (QsGoSaver *self)
{
  const char *cause = qs_go_draft_get_failure (qs_go_session_get_draft (self->context.session));

  if (cause == NULL) {
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_NO_DRAFT);
    return;
  }

  g_autofree char *words =
      g_strdup_printf (_ ("Could not keep a draft of this game. %s. Save it to be safe."), cause);
  qs_notice_bar_show (self->context.notices, QS_NOTICE_NO_DRAFT, words, _ ("Save"), "win.save");
}

/* Actions */

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  save (QS_GO_SAVER (user_data));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  save_as (QS_GO_SAVER (user_data));
}

/* GObject */

static void
qs_go_saver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, qs_go_saver_is_busy (QS_GO_SAVER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_saver_dispose (GObject *object)
{
  QsGoSaver *self = QS_GO_SAVER (object);

  g_clear_object (&self->draft_signals);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_saver_parent_class)->dispose (object);
}

static void
qs_go_saver_class_init (QsGoSaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_saver_get_property;
  object_class->dispose = qs_go_saver_dispose;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_saver_init (QsGoSaver *self)
{
  self->draft_signals = g_signal_group_new (QS_TYPE_GO_DRAFT);
  g_signal_group_connect_swapped (self->draft_signals, "notify::failure",
                                  G_CALLBACK (show_draft_failure), self);
}

QsGoSaver *
qs_go_saver_new (const QsGoContext *context)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = save_cb },
    { .name = "save-as", .activate = save_as_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);

  QsGoSaver *self = g_object_new (QS_TYPE_GO_SAVER, NULL);

  self->context = *context;
  self->notifier = qs_notifier_new (G_OBJECT (self));
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  g_object_bind_property (context->session, "draft", self->draft_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (context->session, "notify::document", G_CALLBACK (hide_notices), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_keeper (context->session), "kept",
                           G_CALLBACK (kept_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_keeper (context->session), "failed",
                           G_CALLBACK (keeping_failed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context->session, "notify::shown", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
qs_go_saver_is_saving (QsGoSaver *self)
{
  g_return_val_if_fail (QS_IS_GO_SAVER (self), FALSE);

  return self->target != NULL || self->is_keeping;
}

gboolean
qs_go_saver_is_busy (QsGoSaver *self)
{
  g_return_val_if_fail (QS_IS_GO_SAVER (self), FALSE);

  return qs_go_saver_is_saving (self) || self->confirmation != NULL;
}

void
qs_go_saver_confirm_discard_async (QsGoSaver *self, GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_SAVER (self));

  gboolean was_busy = qs_go_saver_is_busy (self);
  g_autoptr (GTask) earlier = g_steal_pointer (&self->confirmation);

  self->confirmation = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (self->confirmation, qs_go_saver_confirm_discard_async);
  g_task_set_task_data (self->confirmation, g_object_ref (self->context.window), g_object_unref);
  if (earlier != NULL)
    g_task_return_boolean (earlier, FALSE);

  /* Otherwise the step that is under way leads to the answer. */
  if (!was_busy)
    ask_about_changes (self);
}

gboolean
qs_go_saver_confirm_discard_finish (QsGoSaver *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_saver_confirm_discard_async),
                        FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

gboolean
qs_go_saver_keep_draft (QsGoSaver *self)
{
  g_return_val_if_fail (QS_IS_GO_SAVER (self), FALSE);

  gboolean is_kept = qs_go_session_flush_draft (self->context.session, NULL);

  /* The user may have dismissed the notice of an earlier failure. */
  show_draft_failure (self);
  return is_kept;
}
