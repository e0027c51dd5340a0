#include "kmsnake/gfx/scene.h"

#include <assert.h>
#include <string.h>

void scene_clear(struct scene *scene, const struct view *view)
{
	scene->view = *view;
	scene->theme = &theme_paper;
	scene->background = COLOUR_PAGE;
	scene->ruling = 0;
	scene->moving = false;
	scene->count = scene->dropped = 0;
}

struct item *scene_add(struct scene *scene, enum item_kind kind, struct rect box,
		       enum colour colour)
{
	assert(scene->count < SCENE_ITEMS_MAX);
	struct item *item = &scene->items[scene->count++];
	*item = (struct item){.kind = kind, .box = box, .colour = colour};
	return item;
}

void scene_copy(struct scene *to, const struct scene *from)
{
	const struct scene_board *board = &from->board;
	size_t cells = (size_t)board_cell_count(&board->grid);
	memcpy(to, from, offsetof(struct scene, board.grid.cells) + cells);
	memcpy(to->board.skin, board->skin, cells * sizeof *board->skin);
	memcpy(to->board.bulges, board->bulges, cells);
	to->board.is_plain = board->is_plain;
	to->board.wrap = board->wrap;
	to->board.piece_count = board->piece_count;
	memcpy(to->board.pieces, board->pieces, (size_t)board->piece_count * sizeof *board->pieces);
	memcpy(to->items, from->items, (size_t)from->count * sizeof *from->items);
}

int scene_target_at(const struct scene *scene, struct point at)
{
	for (int i = scene->count - 1; i >= 0; i--)
		if (scene->items[i].kind == ITEM_BUTTON && rect_contains(scene->items[i].box, at))
			return scene->items[i].target;
	return 0;
}

bool scene_cell_at(const struct scene *scene, struct point at, struct point *cell)
{
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		struct rect cells = rect_inset(item->box, item->size, item->size);
		if (item->kind == ITEM_BOARD && rect_contains(cells, at)) {
			*cell = (struct point){(at.x - cells.x) * scene->board.grid.width / cells.w,
					       (at.y - cells.y) * scene->board.grid.height /
						       cells.h};
			return true;
		}
	}
	return false;
}
