#include "game_scene.h"

#include "ui/widgets/draw.h"

struct item *game_scene_add(struct scene *scene, struct rect box, const struct game *game,
			    int slide)
{
	draw_board_at_rest(&scene->board, game);
	draw_board_slide(&scene->board, game, slide);
	struct item *item = scene_add(scene, ITEM_BOARD, box, COLOUR_FRAME);
	item->flags = ITEM_FRAMED;
	item->size = item->shadow = GAME_SCENE_FRAME;
	return item;
}
