#include "game_scene.h"

struct item *game_scene_add(struct scene *scene, struct rect box, const struct game *game,
			    int slide)
{
	scene->board = (struct scene_board){
		.grid = game->board, .slide = slide, .wrap = game->params.wrap};
	for (int player = 0; player < game->params.players; player++) {
		const struct snake *snake = &game->snakes[player];
		scene->board.ends[player] = (struct snake_ends){
			.head = snake->head,
			.tail = snake->tail,
			.heading = snake->heading,
			.tail_heading = snake->tail_heading,
			.look = snake->turn_count ? snake->turns[0] : snake->heading,
			.tail_slides = !snake->ate,
			.swallowing = snake->ate && slide < SLIDE_DONE,
			.crashed = snake->fate != FATE_ALIVE && snake->fate != FATE_WON,
			.present = true,
		};
	}
	struct item *item = scene_add(scene, ITEM_BOARD, box, COLOUR_FRAME);
	item->flags = ITEM_FRAMED;
	item->size = item->shadow = GAME_SCENE_FRAME;
	return item;
}
