#include <assert.h>

#include "ui/widgets/draw.h"

static struct snake_ends ends_of(const struct snake *snake)
{
	return (struct snake_ends){
		.head = snake->head,
		.tail = snake->tail,
		.crash_site = snake->target,
		.heading = snake->heading,
		.look = snake->turn_count && snake->fate == FATE_ALIVE ? snake->turns[0]
								       : snake->heading,
		.crashed = snake->fate == FATE_WALL || snake->fate == FATE_SELF ||
			   snake->fate == FATE_RIVAL,
		.present = true,
	};
}

void draw_board_at_rest(struct scene_board *board, const struct game *game)
{
	board->grid = game->board;
	board->slide = SLIDE_DONE;
	board->wrap = game->params.wrap;
	for (int player = 0; player < PLAYERS_MAX; player++)
		board->ends[player] = player < game->params.players ? ends_of(&game->snakes[player])
								    : (struct snake_ends){0};
}

void draw_board_slide(struct scene_board *board, const struct game *game, int slide)
{
	board->slide = slide;
	for (int player = 0; player < game->params.players; player++) {
		const struct snake *snake = &game->snakes[player];
		board->ends[player].tail_heading = snake->tail_heading;
		board->ends[player].tail_slides = !snake->ate;
		board->ends[player].swallowing = snake->ate;
	}
}

static struct rect draw_game(const struct layout *layout, struct rect room, const struct game *game,
			     bool framed)
{
	draw_board_at_rest(&layout->scene->board, game);
	struct point cells = {game->board.width, game->board.height};
	struct item *item = scene_add(layout->scene, ITEM_BOARD,
				      layout_board(layout, room, cells, framed), COLOUR_FRAME);
	if (framed) {
		item->flags = ITEM_FRAMED;
		item->size = layout_frame(layout);
		item->shadow = layout_shadow(layout);
	}
	return item->box;
}

static bool is_smooth(const struct model *model)
{
	int smooth = model_setting(model, SETTING_SMOOTH);
	return !model->display.cells &&
	       (smooth == SMOOTH_AUTO ? !model->display.slow : smooth == SMOOTH_ON);
}

struct rect draw_run(const struct layout *layout, struct rect room, const struct model *model,
		     const struct run *run)
{
	struct rect box = draw_game(layout, room, &run->game, true);
	if (run->stepped_at == TIME_NEVER || !is_smooth(model))
		return box;

	int64_t slide = (model->now - run->stepped_at) * SLIDE_DONE / (run->due - run->stepped_at);
	draw_board_slide(&layout->scene->board, &run->game,
			 (int)time_later(0, time_earlier(slide, SLIDE_DONE)));
	layout->scene->moving = true;
	return box;
}

struct rect draw_score_board(const struct layout *layout, struct rect room,
			     const struct score *score)
{
	struct game game = game_from_board(&score->board, score->params, 0);
	game.snakes[0].fate = score->fate;
	return draw_game(layout, room, &game, true);
}

struct rect draw_sketch(const struct layout *layout, struct rect room, const char *rows,
			bool framed)
{
	struct board board;
	const char *fault = board_parse(&board, rows, '/');
	assert(!fault);
	(void)fault;
	struct game game = game_from_board(&board, game_params_of(RULES_CLASSIC, false, 1), 0);
	return draw_game(layout, room, &game, framed);
}
