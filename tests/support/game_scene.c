#include "game_scene.h"

struct item *game_scene_add(struct scene *scene, struct rect box, const struct game *game,
			    struct pose pose)
{
	pose_board(&scene->board, game, &pose);
	struct item *item = scene_add(scene, ITEM_BOARD, box, COLOUR_FRAME);
	item->flags = ITEM_FRAMED;
	item->size = item->shadow = GAME_SCENE_FRAME;
	return item;
}
