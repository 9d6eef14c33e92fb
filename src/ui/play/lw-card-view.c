/* LwCardView. */

#include "ui/play/lw-play-parts.h"

#include "report/lw-game-wording.h"
#include "ui/common/lw-magnifier.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"

/* Before the card is magnified. */
#define PICTURE_HEIGHT 150
#define LONE_PICTURE_HEIGHT 230

/* A word or an emoji is set larger than a question. */
#define FEW_CHARACTERS 12

struct _LwCardView
{
  AdwBin parent_instance;

  LwMagnifier *magnifier;
  LwPawnIcon *pawn;
  GtkLabel *heading;
  LwThumbnail *picture;
  GtkLabel *caption;
  GtkStack *cover;
  GtkLabel *answer;
  GtkWidget *answer_button;
  GtkWidget *continue_button;

  const LwWorkspace *workspace;
  int square;           /* that is shown, or 0 */
  GtkWidget *had_focus; /* weak */
};

G_DEFINE_FINAL_TYPE (LwCardView, lw_card_view, ADW_TYPE_BIN)

static LwCard
get_card (LwCardView *self)
{
  return lw_captions_get_card (lw_workspace_get_design (self->workspace)->captions, self->square);
}

/* The button lies where the answer will, so that nothing moves under a second click. GTK 4.8 would
 * read a covered answer out, so it is marked as hidden. */
static void
cover_answer (LwCardView *self, gboolean covered)
{
  gtk_stack_set_visible_child (self->cover,
                               covered ? self->answer_button : GTK_WIDGET (self->answer));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->answer), GTK_ACCESSIBLE_STATE_HIDDEN, covered,
                               -1);
  lw_widget_set_css_class (self->continue_button, "suggested-action", !covered);
}

/* A screen reader says @text with the name of the @button that takes the focus. */
static void
focus_and_tell (GtkWidget *button, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
  gtk_widget_grab_focus (button);
}

static void
show_answer (LwCardView *self)
{
  focus_and_tell (self->continue_button, get_card (self).answer);
  cover_answer (self, FALSE);
}

static void
close_card (LwCardView *self)
{
  lw_playback_close_card (self->workspace->playback);
}

static void
send_back (LwCardView *self)
{
  lw_playback_send_back (self->workspace->playback);
}

static void
fill (LwCardView *self)
{
  const LwPlaybackState *state = lw_playback_get_state (self->workspace->playback);
  LwCard card = get_card (self);

  if (self->square == 0)
    return;

  lw_label_take_text (self->heading,
                      lw_wording_landing (&state->game, state->play.seat, card.square));
  lw_pawn_icon_show (self->pawn, lw_workspace_get_design (self->workspace), state->play.seat);
  lw_thumbnail_set_image (self->picture, card.picture, LW_FIT_CONTAIN);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), card.picture != NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->picture), -1,
                               card.caption != NULL ? PICTURE_HEIGHT : LONE_PICTURE_HEIGHT);
  lw_label_show_text (self->caption, card.caption);
  lw_widget_set_css_class (GTK_WIDGET (self->caption), "brief",
                           card.picture == NULL && card.caption != NULL
                               && g_utf8_strlen (card.caption, -1) <= FEW_CHARACTERS);
  gtk_label_set_text (self->answer, card.answer);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), card.answer != NULL);
  cover_answer (self, card.answer != NULL);
}

static void
update (LwCardView *self)
{
  int square = lw_playback_get_state (self->workspace->playback)->card;
  GtkWidget *widget = GTK_WIDGET (self);

  if (square == self->square)
    return;

  if (self->square == 0)
    g_set_weak_pointer (&self->had_focus, gtk_root_get_focus (gtk_widget_get_root (widget)));
  self->square = square;
  fill (self);
  if (square == 0)
    {
      lw_widget_show_or_pass_focus (widget, FALSE,
                                    self->had_focus != NULL ? self->had_focus
                                                            : gtk_widget_get_parent (widget));
      return;
    }

  gtk_widget_set_visible (widget, TRUE);
  if (gtk_widget_get_mapped (widget))
    focus_and_tell (get_card (self).answer != NULL ? self->answer_button : self->continue_button,
                    get_card (self).caption);
}

static void
lw_card_view_dispose (GObject *object)
{
  g_clear_weak_pointer (&LW_CARD_VIEW (object)->had_focus);

  G_OBJECT_CLASS (lw_card_view_parent_class)->dispose (object);
}

static void
lw_card_view_class_init (LwCardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_card_view_dispose;

  g_type_ensure (LW_TYPE_MAGNIFIER);
  g_type_ensure (LW_TYPE_PAWN_ICON);
  g_type_ensure (LW_TYPE_THUMBNAIL);
  gtk_widget_class_set_css_name (widget_class, "cardview");
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("play/lw-card-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwCardView, magnifier);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, pawn);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, heading);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, picture);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, caption);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, cover);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, answer);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, answer_button);
  gtk_widget_class_bind_template_child (widget_class, LwCardView, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, close_card);
  gtk_widget_class_bind_template_callback (widget_class, send_back);
}

static void
lw_card_view_init (LwCardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_magnifier_set_room (self->magnifier, LW_CARD_ROOM_WIDTH, LW_CARD_ROOM_HEIGHT);
}

void
lw_card_view_bind (LwCardView *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_observe (workspace->playback, "changed", update, self);
  lw_observe (workspace->playback, "players-changed", fill, self);
  lw_observe (workspace->document, "notify::design", fill, self);
}
