/* Between the rounds of a match. */

#include "ui/widgets/dialog.h"
#include "ui/widgets/playfield.h"

static void draw(const struct context *context, const struct layout *layout)
{
	const struct run *run = &context->model->current.run;
	int winner = game_winner(&run->game);
	enum word verdict = winner < 0 ? WORD_DRAW : WORD_ROUND_GOES_TO;
	if (winner >= 0 && run_has_computer(run))
		verdict =
			winner == run_lone_person(run) ? WORD_ROUND_TO_YOU : WORD_ROUND_TO_COMPUTER;
	enum word line = game_bell_has_rung(&run->game) ? WORD_TIME_IS_UP : WORD_MATCH_GOAL;
	struct dialog dialog = {
		.heading =
			phrase_counting(layout->language, WORD_ROUND, model_round(context->model)),
		.line = phrase_of_word(layout->language, line),
		.praise = phrase_counting(layout->language, verdict, winner + 1),
	};
	dialog_draw(context, layout, &dialog);
}

const struct screen screen_round = {
	.enter = dialog_enter, .timer = dialog_timer, .input = playfield_take_pause, .draw = draw};
