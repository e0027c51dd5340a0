#include "ui/widgets/hints.h"

static const struct control_words not_yet_known = {0};
static const struct control_words no_controls = {WORD_NONE, WORD_NO_CONTROLS, WORD_NO_CONTROLS,
						 WORD_NONE, WORD_NO_CONTROLS, WORD_NO_CONTROLS};
static const struct control_words keyboard = {WORD_KEYBOARD,       WORD_HELP_KEYBOARD,
					      WORD_CHOOSE_BY_KEYS, WORD_PAUSE_BY_KEYS,
					      WORD_INVITE_BY_KEYS, WORD_GO_BY_KEYS};
static const struct control_words encoder = {WORD_ENCODER,           WORD_HELP_ENCODER,
					     WORD_CHOOSE_BY_ENCODER, WORD_PAUSE_BY_ENCODER,
					     WORD_INVITE_BY_ENCODER, WORD_GO_BY_ENCODER};
static const struct control_words own_keys = {
	WORD_ENCODER, WORD_HELP_OWN_KEYS,      WORD_CHOOSE_BY_OWN_KEYS,
	WORD_NONE,    WORD_INVITE_BY_OWN_KEYS, WORD_GO_BY_OWN_KEYS};
static const struct control_words by_kind[DEVICE_KIND_COUNT] = {
	[DEVICE_PAD] = {WORD_PAD, WORD_HELP_PAD, WORD_CHOOSE_BY_STICK, WORD_PAUSE_BY_STICK,
			WORD_INVITE_BY_STICK, WORD_GO_BY_STICK},
	[DEVICE_REMOTE] = {WORD_REMOTE, WORD_HELP_REMOTE, WORD_CHOOSE_BY_REMOTE,
			   WORD_PAUSE_BY_REMOTE, WORD_INVITE_BY_REMOTE, WORD_GO_BY_KEYS},
	[DEVICE_TOUCHSCREEN] = {WORD_TOUCH, WORD_HELP_TOUCH, WORD_NONE, WORD_NONE,
				WORD_INVITE_BY_TOUCH, WORD_GO_BY_TOUCH},
	[DEVICE_MOUSE] = {WORD_MOUSE, WORD_HELP_MOUSE, WORD_CHOOSE_BY_MOUSE, WORD_NONE,
			  WORD_INVITE_BY_MOUSE, WORD_GO_BY_MOUSE},
};

/* Whether a key that the hints name may have another job. */
static bool hints_are_rebound(const struct model *model)
{
	for (enum action action = 0; action <= ACTION_PAUSE; action++) {
		const struct binding *binding =
			&settings_get(&model->settings, setting_bind(0, action))->binding;
		if (binding->replaces_default || binding->named_count)
			return true;
	}
	return false;
}

/* NULL unless one of that kind is plugged in. */
static const struct control_words *hint_controls_of(const struct model *model,
						    enum device_kind kind)
{
	if (kind == DEVICE_IGNORED || !model->plugged.count[kind])
		return NULL;
	if (kind != DEVICE_KEYBOARD && kind != DEVICE_TERMINAL)
		return &by_kind[kind];
	if (hints_are_rebound(model))
		return &own_keys;
	/* An encoder behind a cabinet's buttons cannot be told from a keyboard. */
	return model_key_layout(model) == KEY_LAYOUT_CABINET ? &encoder : &keyboard;
}

const struct control_words *hint_controls(const struct model *model)
{
	const enum device_kind likeliest[] = {model->last_used,   DEVICE_TERMINAL, DEVICE_PAD,
					      DEVICE_TOUCHSCREEN, DEVICE_KEYBOARD, DEVICE_REMOTE,
					      DEVICE_MOUSE};
	for (int i = 0; i < COUNT_OF(likeliest); i++) {
		const struct control_words *words = hint_controls_of(model, likeliest[i]);
		if (words)
			return words;
	}
	return model->controls_are_listed ? &no_controls : &not_yet_known;
}

struct phrase hint_credits(const struct model *model)
{
	if (!model_takes_coins(model))
		return phrase_of("");
	enum language language = model_language(model);
	struct phrase credits =
		phrase_counting(language, WORD_CREDITS, model->records.wallet.credits);
	if (model->records.wallet.coins == 0)
		return credits;
	if (model_doubts_price(model))
		return phrase_join(credits, phrase_counting(language, WORD_COINS_KEPT,
							    model->records.wallet.coins));
	struct phrase coins =
		phrase_counting(language, WORD_COINS_TOWARD, model->records.wallet.coins);
	return phrase_join(credits, phrase_fill_number(coins, model_price(model)));
}

struct phrase hint_invitation(const struct model *model)
{
	enum word ask = model_is_out_of_order(model) ? WORD_TAKES_NO_COINS : WORD_INSERT_COIN;
	return phrase_of_word(model_language(model),
			      model_can_pay(model, 1) ? hint_controls(model)->invite : ask);
}

static struct phrase under_invitation(const struct model *model)
{
	return model_is_out_of_order(model)
		       ? phrase_of_word(model_language(model), WORD_INSERT_NO_COINS)
		       : hint_credits(model);
}

enum word hint_storage(enum storage_status status)
{
	static const enum word words[STORAGE_STATUS_COUNT] = {
		[STORAGE_FINE] = WORD_STORAGE_FINE,
		[STORAGE_RECOVERED] = WORD_STORAGE_RECOVERED,
		[STORAGE_DAMAGED] = WORD_STORAGE_DAMAGED,
		[STORAGE_REPAIRED] = WORD_STORAGE_REPAIRED,
		[STORAGE_LOST] = WORD_STORAGE_LOST,
		[STORAGE_FORGETS] = WORD_STORAGE_FORGETS,
		[STORAGE_NEWER] = WORD_STORAGE_NEWER,
		[STORAGE_IN_USE] = WORD_STORAGE_IN_USE,
		[STORAGE_NO_PARTITION] = WORD_STORAGE_NO_PARTITION,
		[STORAGE_UNREADABLE] = WORD_STORAGE_UNREADABLE,
		[STORAGE_READ_ONLY] = WORD_STORAGE_READ_ONLY,
		[STORAGE_FULL] = WORD_STORAGE_FULL,
		[STORAGE_FAILING] = WORD_STORAGE_FAILING,
	};
	return words[status];
}

enum word hint_warning(const struct model *model)
{
	/* The cause is for the operator, on Status. */
	if (model_is_kiosk(model))
		return storage_saves(model->storage) && model->storage != STORAGE_FORGETS
			       ? WORD_NONE
			       : WORD_SCORES_NOT_KEPT;
	/* What was found at start, and does not stop saving, is old news after the first game. */
	bool is_news = !storage_saves(model->storage) || model->current.run.phase == PHASE_NONE;
	return model->storage != STORAGE_FINE && is_news ? hint_storage(model->storage) : WORD_NONE;
}

void hint_price(struct menu_entry *entry, const struct model *model, int credits)
{
	if (!model_takes_coins(model))
		return;
	int coins = model_can_pay(model, credits) ? 0 : credits * model_price(model);
	enum word in_credits = credits == 1 ? WORD_ONE_CREDIT : WORD_TWO_CREDITS;
	enum word in_coins = coins == 1 ? WORD_ONE_COIN : WORD_SOME_COINS;
	entry->label =
		phrase_join(entry->label, phrase_counting(model_language(model),
							  coins ? in_coins : in_credits, coins));
}

static struct phrase notice_text(const struct model *model)
{
	static const enum word words[] = {
		[NOTICE_COINS_SHORT] = WORD_MORE_COINS,
		[NOTICE_VOLUME] = WORD_VOLUME_IS,
		[NOTICE_NO_PAUSES_LEFT] = WORD_NO_PAUSES_LEFT,
		[NOTICE_WRONG_PIN] = WORD_WRONG_PIN,
		[NOTICE_LOCKED_FOR_NOW] = WORD_LOCKED_FOR_NOW,
		[NOTICE_LOCKED_UNTIL_RESTART] = WORD_LOCKED_UNTIL_RESTART,
		[NOTICE_LOCKED_BY_FAULT] = WORD_LOCKED_BY_FAULT,
		[NOTICE_LOCKED_BY_LINE] = WORD_LOCKED_BY_LINE,
		[NOTICE_LOCKED_WITHOUT_PIN] = WORD_LOCKED_WITHOUT_PIN,
		[NOTICE_DONE] = WORD_FINISHED,
		[NOTICE_UNDONE] = WORD_UNDONE,
		[NOTICE_WOULD_LOCK_OUT] = WORD_WOULD_LOCK_OUT,
	};
	const struct notice *notice = &model->notice;
	enum word word = words[notice->kind];
	if (notice->kind == NOTICE_CREDITS && model_takes_coins(model))
		return hint_credits(model);
	if (notice->kind == NOTICE_CREDITS)
		word = WORD_FREE_PLAY;
	if (notice->kind == NOTICE_COINS_SHORT && notice->number == 1)
		word = WORD_ONE_MORE_COIN;
	if (notice->kind == NOTICE_COINS_SHORT && model_is_out_of_order(model))
		word = WORD_TAKES_NO_COINS;
	return phrase_counting(model_language(model), word, notice->number);
}

void draw_hint(const struct layout *layout, struct rect box, const struct model *model,
	       const char *usual)
{
	if (model->notice.kind == NOTICE_NONE)
		draw_paragraph(layout, box, usual, style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	else
		draw_paragraph(layout, box, notice_text(model).text,
			       style_of(TEXT_BODY, COLOUR_EMPHASIS));
}

/* Somewhat smaller, if that saves a line. */
static enum text_size invitation_size(const struct layout *layout, int width, const char *text)
{
	bool saves_line = text_width(layout, text, TEXT_HEADING) > width &&
			  text_width(layout, text, TEXT_LARGE) <= width;
	return saves_line ? TEXT_LARGE : TEXT_HEADING;
}

int invitation_height(const struct layout *layout, int width, const struct model *model)
{
	struct phrase invitation = hint_invitation(model);
	return paragraph_height(layout, width, invitation.text,
				invitation_size(layout, width, invitation.text)) +
	       paragraph_height(layout, width, under_invitation(model).text, TEXT_SMALL);
}

void draw_invitation(const struct layout *layout, struct rect box, const struct model *model)
{
	struct phrase invitation = hint_invitation(model);
	struct phrase credits = under_invitation(model);
	int below = paragraph_height(layout, box.w, credits.text, TEXT_SMALL);
	box = middle_row(box, invitation_height(layout, box.w, model));
	if (box.h >= 2 * below)
		draw_paragraph(layout, cut_bottom(&box, below, 0), credits.text,
			       style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	draw_paragraph(layout, box, invitation.text,
		       style_of(invitation_size(layout, box.w, invitation.text),
				model_invitation_is_lit(model) ? COLOUR_EMPHASIS : COLOUR_TEXT));
}
