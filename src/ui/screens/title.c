#include "ui/screen.h"
#include "ui/widgets/setting_entry.h"
#include "ui/widgets/status.h"

#define MASCOT "......./v.>>@.*/v.^..../>>^..../"

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	status_price(menu_add(menu, ENTRY_LEAD, WORD_START, request_of(REQUEST_PLAY)), model, 1);
	if (model_offers_match(model))
		status_price(
			menu_add(menu, ENTRY_BUTTON, WORD_TWO_PLAYERS, request_of(REQUEST_JOIN)),
			model, PLAYERS_MAX);
	setting_entry_add(menu, model, SETTING_RULES, REQUEST_CHOOSE);
	setting_entry_add(menu, model, SETTING_WRAP, REQUEST_CHOOSE);
	if (!model->display.ascii_only)
		setting_entry_add(menu, model, SETTING_LANGUAGE, REQUEST_CHOOSE);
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
	return request_of(input->player && model_offers_match(context->model) ? REQUEST_JOIN
									      : REQUEST_PLAY);
}

static int banner_least_height(const struct layout *layout)
{
	return layout_heading(layout, TEXT_HEADING) + layout_line(layout, TEXT_SMALL) +
	       layout->gap.y;
}

static int banner_height(const struct layout *layout)
{
	return layout_heading(layout, TEXT_LOGO) + layout_line(layout, TEXT_BODY) +
	       layout_down(layout, layout_tenths(layout, MEASURE_MASCOT_HEIGHT)) +
	       layout_figure(layout) + 3 * layout->gap.y;
}

/* As the room shrinks, the mascot goes first, and then the best score moves beside the name. */
static void draw_banner(const struct layout *whole, struct rect area, const struct model *model)
{
	area = rect_centred(area, area.w, min_int(area.h, banner_height(whole)));
	const char *best = layout_word(whole, WORD_BEST);
	bool has_mascot = area.h >= layout_down(whole, 130);
	struct layout layout = layout_fitted(whole, area.h, has_mascot ? 180 : 115);
	if (layout.em.y < whole->em.y * 2 / 3) {
		draw_text(whole, cut_bottom(&area, layout_line(whole, TEXT_SMALL), 0),
			  layout_word(whole, WORD_GOAL), style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
		draw_figure(whole, cut_right(&area, area.w * 2 / 5, 0), best, model_best(model),
			    COLOUR_TEXT);
		draw_heading(whole, &area, layout_word(whole, WORD_SNAKE), TEXT_FIGURE);
		return;
	}
	draw_heading(&layout, &area, layout_word(&layout, WORD_SNAKE), TEXT_LOGO);
	draw_text(&layout, cut_top(&area, layout_line(&layout, TEXT_BODY), 0),
		  layout_word(&layout, WORD_GOAL), style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	draw_figure(&layout, cut_bottom(&area, layout_figure(&layout), layout.gap.y), best,
		    model_best(model), COLOUR_TEXT);
	if (has_mascot)
		draw_sketch(&layout, layout_column(&layout, area, 130), MASCOT, false);
}

static void draw_footer(const struct layout *layout, struct rect box, const struct model *model)
{
	enum word warning = status_warning(model);
	if (warning && model->notice.kind == NOTICE_NONE) {
		draw_paragraph(layout, box, layout_word(layout, warning),
			       style_of(TEXT_SMALL, COLOUR_EMPHASIS));
		return;
	}
	struct phrase hint = status_title_hint(layout, model);
	if (model_takes_coins(model) && model->records.wallet.credits == 0)
		hint = status_invitation(model);
	struct phrase both = phrase_join(status_credits(model), hint);
	bool fits = paragraph_height(layout, box.w, both.text, TEXT_SMALL) <= box.h;
	draw_status(layout, box, model,
		    fits || !model_takes_coins(model) ? both.text : status_credits(model).text);
}

static void draw_attraction(const struct layout *layout, struct rect area,
			    const struct model *model)
{
	struct layout fitted = layout_fitted(layout, area.h, 230);
	int invitation = layout_down(&fitted, 36);
	area = rect_centred(area, area.w, min_int(area.h, banner_height(&fitted) + invitation));
	draw_invitation(&fitted, cut_bottom(&area, invitation, 0), model);
	draw_banner(&fitted, area, model);
}

static int footer_height(const struct layout *layout, int width)
{
	bool is_cramped = layout->page.h < 6 * layout->touch && !layout_is_wider_than(layout, 12);
	int lines = width < layout_across(layout, 280) && !is_cramped ? 2 : 1;
	return max_int(lines * layout_line(layout, TEXT_SMALL), layout_line(layout, TEXT_BODY));
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct rect area = layout_column(layout, layout->page, 350);
	if (model->attracting) {
		draw_attraction(layout, area, model);
		return;
	}
	draw_footer(layout, cut_bottom(&area, footer_height(layout, area.w), layout->gap.y / 2),
		    model);
	if (layout_is_wider_than(layout, 12)) {
		int spare = area.h - menu_least_height(layout, context->menu);
		area = rect_inset(area, 0, clamp_int(spare / 4, 0, layout->gap.y));
		cut_top(&area, clamp_int(spare / 4, 0, layout->gap.y), 0);
		draw_banner(layout, cut_left(&area, area.w * 47 / 100, layout->gap.x), model);
		area = layout_column(layout, area, layout_tenths(layout, MEASURE_TITLE_MENU_WIDTH));
	} else {
		int wanted = menu_height(layout, context->menu);
		int banner = clamp_int(area.h - wanted, banner_least_height(layout),
				       banner_height(layout));
		area = rect_centred(area, min_int(area.w, layout_across(layout, 180)),
				    min_int(area.h, banner + wanted + 4 * layout->gap.y));
		draw_banner(layout, cut_top(&area, banner, layout->gap.y / 2), model);
	}
	menu_draw(layout, area, context->menu);
}

const struct screen screen_title = {.input = take_input, .list = list, .draw = draw};
