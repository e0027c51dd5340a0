/* Before the next countdown: after a lost life or a cleared maze, and after a round of a match. */

#include "ui/widgets/dialog.h"
#include "ui/widgets/maze_hud.h"
#include "ui/widgets/playfield.h"

static struct dialog news_of(const struct game *game, enum language language)
{
	enum fate fate = game->snakes[0].fate;
	if (fate == FATE_ALIVE)
		return (struct dialog){
			.heading = phrase_of_word(language, WORD_MAZE_CLEARED),
			.line = phrase_fill(
				phrase_of_word(language, WORD_NEXT_MAZE),
				maze_title(language, game->params.mazes, game->maze + 1).text),
		};
	return (struct dialog){
		.heading = game->lives == 1
				   ? phrase_of_word(language, WORD_LAST_LIFE)
				   : phrase_counting(language, WORD_LIVES_LEFT, game->lives),
		.line = phrase_of_word(language,
				       fate == FATE_WALL ? WORD_YOU_HIT_WALL : WORD_YOU_HIT_SELF),
	};
}

static void draw_halt(const struct context *context, const struct layout *layout)
{
	struct dialog news = news_of(&context->model->current.run.game, layout->language);
	dialog_draw_news(layout, context->model, &news);
}

const struct screen screen_halt = {.input = playfield_take_pause, .draw = draw_halt};

static void draw_round(const struct context *context, const struct layout *layout)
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

const struct screen screen_round = {.enter = dialog_enter,
				    .timer = dialog_timer,
				    .input = playfield_take_pause,
				    .draw = draw_round};
