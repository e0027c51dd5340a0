#include "ui/widgets/board_layout.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/hud.h"

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	menu_add(menu, ENTRY_LEAD, WORD_RESUME, request_of(REQUEST_RESUME));
	hint_price(menu_add(menu, ENTRY_BUTTON, WORD_RESTART, request_again(model)), model,
		   run_people(&model->current.run));
	menu_add(menu, ENTRY_BUTTON, WORD_TITLE, request_of(REQUEST_ABANDON));
}

static struct request take_input(const struct context *context, const struct input *input)
{
	(void)context;
	bool resumes = input_is_press_of(input, ACTION_PAUSE) ||
		       input_is_press_of(input, ACTION_START) ||
		       input_is_press_of(input, ACTION_BACK);
	return request_if(resumes, REQUEST_RESUME);
}

static struct phrase pauses_left(const struct model *model)
{
	int left = model->current.pauses_left;
	return phrase_counting(model_language(model),
			       left == PAUSES_UNLIMITED ? WORD_NONE : WORD_PAUSES_LEFT, left);
}

/* A thumb goes on tapping for a moment after the game has paused. So Resume takes the D-pad's
 * place, nothing takes that of Pause, and what ends the game is a finger's width from both. */
static void draw_clear_of_dpad(const struct context *context, const struct layout *layout,
			       const struct board_layout *boxes, struct board_controls controls)
{
	const struct model *model = context->model;
	const struct menu *menu = context->menu;
	int button = layout_button(layout);
	struct rect board = boxes->board;
	bool is_upright = !rect_is_empty(boxes->corner);
	cut_top(&board, is_upright ? layout->touch : 0, 0);
	struct rect row = cut_top(&board, button, layout->gap.y);
	cut_right(&row, is_upright ? 0 : layout->touch, 0);
	for (int i = 1; i < menu->count; i++)
		menu_draw_button(layout, share_across(row, i - 1, menu->count - 1, layout->gap.x),
				 menu, i);

	draw_run(layout, board, model, &model->current.run);
	hud_draw(layout, boxes->figures, model);
	struct rect room = layout_column(layout, controls.dpad, 130);
	dialog_draw_small_print(layout, &room, model);
	struct phrase left = pauses_left(model);
	int height = paragraph_height(layout, room.w, left.text, TEXT_BODY);
	bool takes_heading = height && room.h - height < button;
	if (!takes_heading)
		draw_text(layout, controls.pause, layout_word(layout, WORD_PAUSED),
			  style_of(TEXT_HEADING, COLOUR_TEXT));
	draw_paragraph(layout, takes_heading ? controls.pause : cut_bottom(&room, height, 0),
		       left.text, style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	menu_draw_button(layout, middle_row(room, 2 * button), menu, 0);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct board_layout boxes = board_layout_for_play(layout, model_takes_coins(model));
	struct board_controls controls = board_layout_controls(layout, &boxes, model);
	struct dialog dialog = {.heading = phrase_of_word(layout->language, WORD_PAUSED),
				.line = pauses_left(model)};
	if (rect_is_empty(controls.dpad))
		dialog_draw(context, layout, &dialog);
	else
		draw_clear_of_dpad(context, layout, &boxes, controls);
}

const struct screen screen_paused = {.input = take_input, .list = list, .draw = draw};
