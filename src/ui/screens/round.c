/* Between the rounds of a match. */

#include "ui/widgets/dialog.h"

static struct request take_input(const struct context *context, const struct input *input)
{
	(void)context;
	bool pauses =
		input_is_press_of(input, ACTION_PAUSE) || input_is_press_of(input, ACTION_START);
	return request_if(pauses, REQUEST_PAUSE);
}

static void draw(const struct context *context, const struct layout *layout)
{
	int winner = game_winner(&context->model->session.run.game);
	struct dialog dialog = {
		.heading = phrase_of_word(layout->language, WORD_TWO_PLAYERS),
		.line = phrase_of_word(layout->language, WORD_MATCH_GOAL),
		.praise = phrase_counting(layout->language,
					  winner < 0 ? WORD_DRAW : WORD_ROUND_GOES_TO, winner + 1),
	};
	dialog_draw(context, layout, &dialog);
}

const struct screen screen_round = {
	.enter = dialog_enter, .timer = dialog_timer, .input = take_input, .draw = draw};
