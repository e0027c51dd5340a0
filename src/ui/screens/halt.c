/* In Maze, between a lost life or a cleared maze and the next countdown. */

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

static void draw(const struct context *context, const struct layout *layout)
{
	struct dialog news = news_of(&context->model->current.run.game, layout->language);
	dialog_draw_news(layout, context->model, &news);
}

const struct screen screen_halt = {.input = playfield_take_pause, .draw = draw};
