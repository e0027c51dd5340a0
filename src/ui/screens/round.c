/* Between the rounds of a match. */

#include "ui/widgets/dialog.h"

#define SHOWN_MS 2000

static void enter(struct ui *ui, const struct model *model)
{
	ui->timer_due = model->now + SHOWN_MS;
}

static struct request timer(struct ui *ui, const struct model *model)
{
	(void)ui, (void)model;
	return request_of(REQUEST_NEXT_ROUND);
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	(void)ui, (void)model;
	bool pauses =
		input_is_press_of(input, ACTION_PAUSE) || input_is_press_of(input, ACTION_START);
	return request_of(pauses ? REQUEST_PAUSE : REQUEST_NONE);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	int winner = game_winner(&model->session.run.game);
	struct dialog dialog = {
		.heading = phrase_of_word(layout->language, WORD_TWO_PLAYERS),
		.line = phrase_of_word(layout->language, WORD_MATCH_GOAL),
		.praise = phrase_counting(layout->language,
					  winner < 0 ? WORD_DRAW : WORD_ROUND_GOES_TO, winner + 1),
	};
	dialog_draw(ui, model, layout, menu, &dialog);
}

const struct screen screen_round = {
	.name = "round",
	.traits = SCREEN_IN_GAME,
	.enter = enter,
	.timer = timer,
	.input = take_input,
	.draw = draw,
};
