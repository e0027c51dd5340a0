#include "ui/screen.h"
#include "ui/setting_words.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/best_figure.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/setting_entry.h"

static void list_options(const struct model *model, struct menu *menu)
{
	if (model_lets_player_choose(model, SETTING_RULES)) {
		setting_entry_add(menu, model, SETTING_RULES, REQUEST_CHOOSE);
		setting_entry_add(menu, model, SETTING_WRAP, REQUEST_CHOOSE)->note =
			model_setting(model, SETTING_WRAP) ? WORD_ABOUT_WRAP : WORD_ABOUT_WALLS;
	}
	if (model_lets_player_choose(model, SETTING_LANGUAGE))
		setting_entry_add(menu, model, SETTING_LANGUAGE, REQUEST_CHOOSE)->note =
			WORD_ABOUT_LANGUAGE;
}

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	hint_price(menu_add(menu, ENTRY_LEAD, WORD_START, request_of(REQUEST_PLAY)), model, 1);
	if (model_offers_match(model))
		hint_price(menu_add(menu, ENTRY_BUTTON, WORD_TWO_PLAYERS, request_of(REQUEST_JOIN)),
			   model, 1);
	list_options(model, menu);
	menu_add(menu, ENTRY_HALF, WORD_SCORES, request_show(SCREEN_SCORES));
	menu_add(menu, ENTRY_HALF, WORD_HOW_TO_PLAY, request_show(SCREEN_HELP));
	if (!model_is_kiosk(model)) {
		menu_add(menu, ENTRY_HALF, WORD_SETTINGS, request_of(REQUEST_OPERATE));
		menu_add(menu, ENTRY_HALF, WORD_QUIT, request_of(REQUEST_QUIT));
	}
}

static struct request take_input(const struct context *context, const struct input *input)
{
	if (input_is_press_of(input, ACTION_SERVICE))
		return request_of(REQUEST_OPERATE);
	/* On a cabinet Q is one of player 2's buttons. */
	if (input->kind == INPUT_PRESS && input->character == 'Q' && !input->actions)
		return request_if(!model_is_kiosk(context->model) &&
					  model_key_layout(context->model) == KEY_LAYOUT_DESK,
				  REQUEST_QUIT);
	if (!input_is_press_of(input, ACTION_START))
		return request_of(REQUEST_NONE);
	return request_of(input->player && model_seats_two(context->model) ? REQUEST_JOIN
									   : REQUEST_PLAY);
}

static enum word first_pin_hint(const struct model *model)
{
	const struct controls_summary *plugged = &model->plugged;
	if (!model_awaits_first_pin(model))
		return WORD_NONE;
	if (plugged->count[DEVICE_TOUCHSCREEN] || plugged->cursor_shown)
		return WORD_FIRST_PIN_BY_TOUCH;
	/* What calls itself a keyboard may be an encoder, which has no F2. */
	if (plugged->count[DEVICE_KEYBOARD] || plugged->count[DEVICE_TERMINAL])
		return WORD_FIRST_PIN_BY_KEY;
	return plugged->steering_sets ? WORD_FIRST_PIN_BY_STICK : WORD_NONE;
}

/* What the selected option means, or else how to choose a PIN; or WORD_NONE. */
static enum word explanation(const struct context *context)
{
	enum word note = context->menu->entries[menu_focus_index(context->menu)].note;
	return note ? note : first_pin_hint(context->model);
}

/* With nothing to explain, what to do next. A finger needs no telling. */
static struct phrase footer_text(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	enum word word = explanation(context);
	if (word)
		return phrase_of_word(layout->language, word);
	if (!model_can_pay(model, 1))
		return model_is_out_of_order(model) ? phrase_of("") : hint_invitation(model);
	word = hint_controls(model)->choose;
	if (!word && model->plugged.count[DEVICE_TOUCHSCREEN])
		word = rules_note((enum rules)model_setting(model, SETTING_RULES));
	return phrase_join(banner_spoken_name(layout, model),
			   phrase_of_word(layout->language, word));
}

static void draw_footer(const struct context *context, const struct layout *layout, struct rect box)
{
	const struct model *model = context->model;
	enum word warning = hint_warning(model);
	if (warning && model->notice.kind == NOTICE_NONE) {
		draw_paragraph(layout, box, layout_word(layout, warning),
			       style_of(TEXT_SMALL, COLOUR_EMPHASIS));
		return;
	}
	struct phrase text = footer_text(context, layout);
	struct phrase both = phrase_join(hint_credits(model), text);
	if (paragraph_height(layout, box.w, both.text, TEXT_SMALL) <= box.h)
		text = both;
	else if (model_takes_coins(model) && !explanation(context))
		text = hint_credits(model);
	draw_hint(layout, box, model, text.text);
}

static int footer_height(const struct layout *layout, int width)
{
	bool is_cramped = layout->page.h < 6 * layout->touch && !layout_is_wider_than(layout, 12);
	int lines = width < layout_across(layout, 280) && !is_cramped ? 2 : 1;
	return max_int(lines * layout_line(layout, TEXT_SMALL), layout_line(layout, TEXT_BODY));
}

static bool has_preview(const struct model *model)
{
	return (model_is_kiosk(model) || model->attracting) && !alert_is_due(model);
}

/* "Today 63 · Best 140 JIN", or less of it. */
static struct phrase scores_to_beat(const struct model *model)
{
	enum language language = model_language(model);
	enum rules rules = (enum rules)model_setting(model, SETTING_RULES);
	const struct score_table *table = &model->records.tables[rules];
	int today = model_todays_best(model, rules);
	if (!table->count)
		return phrase_of("");
	struct phrase best = best_figure_phrase(language, WORD_BEST, score_table_best(table));
	if (table->entries[0].initials[0])
		best = phrase_fill(phrase_fill(phrase_of("{} {}"), best.text),
				   table->entries[0].initials);
	return today && today < score_table_best(table)
		       ? phrase_join(best_figure_phrase(language, WORD_TODAY, today), best)
		       : best;
}

/* The name, the live game and the scores to beat. Returns false if the game would be too small. */
static bool draw_with_preview(const struct layout *layout, struct rect area,
			      const struct model *model, const struct banner *banner)
{
	struct banner words = {banner->name, banner->message, .logo = banner->logo};
	struct phrase scores = scores_to_beat(model);
	int gap = layout->gap.y;
	int line = paragraph_height(layout, area.w, scores.text, TEXT_BODY);
	int invitation = banner->invites ? invitation_height(layout, area.w, model) : 0;
	int least = banner_least_height(layout, area.w, &words);
	int rest = area.h - line - invitation - gap;
	int top = max_int(least, min_int(max_int(rest - area.w, rest / (words.message[0] ? 3 : 4)),
					 banner_height(layout, area.w, &words)));
	struct rect room = {0, 0, area.w - 2 * layout_shadow(layout), rest - top};
	if (!preview_fits(layout, room, model))
		return false;
	int side = layout_board(layout, room, model->preview.game.params.size, true).h;
	area = rect_centred(area, area.w, top + side + gap + line + invitation);
	banner_draw(layout, cut_top(&area, top, 0), &words);
	draw_run(layout, cut_top(&area, side, gap), model, &model->preview);
	draw_paragraph(layout, cut_top(&area, line, 0), scores.text,
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	if (invitation)
		draw_invitation(layout, area, model);
	return true;
}

/* The banner, or the alert that takes its place. */
static void draw_head(const struct layout *layout, struct rect box, const struct model *model,
		      const struct banner *banner)
{
	if (alert_is_due(model))
		alert_draw(layout, box, model);
	else if (!has_preview(model) || !draw_with_preview(layout, box, model, banner))
		banner_draw(layout, box, banner);
}

static int head_height(const struct layout *layout, struct rect area, int spare,
		       const struct model *model, const struct banner *banner)
{
	if (alert_is_due(model))
		return clamp_int(spare, alert_least_height(layout, area.w, model),
				 alert_height(layout, area.w, model));
	return clamp_int(spare, banner_least_height(layout, area.w, banner),
			 banner_height(layout, area.w, banner) +
				 (has_preview(model) ? area.w / 2 : 0));
}

static void draw_attracting(const struct layout *layout, struct rect area,
			    const struct model *model, struct banner *banner)
{
	if (!banner->message[0])
		banner->message = layout_word(layout, WORD_GOAL);
	if (alert_is_due(model) && !model_is_out_of_order(model))
		draw_invitation(layout,
				cut_bottom(&area, invitation_height(layout, area.w, model), 0),
				model);
	int side = min_int(area.h, area.w / 2);
	if (has_preview(model) && layout_is_wider_than(layout, 14) &&
	    preview_fits(layout, (struct rect){0, 0, side, side}, model)) {
		draw_run(layout, cut_left(&area, side, 2 * layout->gap.x), model, &model->preview);
		banner->has_mascot = false;
		banner_draw(layout, area, banner);
		return;
	}
	draw_head(layout, area, model, banner);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct rect area = layout_column(layout, layout->page, 350);
	struct banner banner = banner_of(model);
	banner.has_mascot = true;
	if (model->attracting) {
		draw_attracting(layout, area, model, &banner);
		return;
	}
	draw_footer(context, layout,
		    cut_bottom(&area, footer_height(layout, area.w), layout->gap.y / 2));
	if (layout_is_wider_than(layout, 12)) {
		int spare = area.h - menu_least_height(layout, context->menu);
		area = rect_inset(area, 0, clamp_int(spare / 4, 0, layout->gap.y));
		cut_top(&area, clamp_int(spare / 4, 0, layout->gap.y), 0);
		draw_head(layout, cut_left(&area, area.w * 47 / 100, layout->gap.x), model,
			  &banner);
		area = layout_column(layout, area, layout_tenths(layout, MEASURE_TITLE_MENU_WIDTH));
	} else {
		int wanted = menu_height(layout, context->menu);
		area = layout_column(layout, area, 180);
		int height = head_height(layout, area, area.h - wanted, model, &banner);
		area = middle_row(area, height + wanted + 4 * layout->gap.y);
		draw_head(layout, cut_top(&area, height, layout->gap.y / 2), model, &banner);
	}
	menu_draw(layout, area, context->menu);
}

const struct screen screen_title = {
	.input = take_input,
	.list = list,
	.draw = draw,
};
