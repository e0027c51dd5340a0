#include "placement.h"

struct point place_length(const struct view *view, int length)
{
	if (length == 0)
		return (struct point){0, 0};
	struct rect box = view_layout_to_upright(view, (struct rect){0, 0, length, length});
	return (struct point){max_int(1, box.w), max_int(1, box.h)};
}

struct rect place_item(const struct scene *scene, const struct item *item)
{
	struct rect box = item->box;
	box.w += item->shadow;
	box.h += item->shadow;
	/* A crash into the wall is marked on the frame. */
	int overhang = 0;
	if (item->kind == ITEM_TEXT)
		overhang = glyph_lean(item->size);
	else if (item->kind == ITEM_BOARD)
		overhang = box.w / scene->board.grid.width;
	box = view_layout_to_upright(&scene->view, rect_inset(box, -overhang, -overhang));
	return rect_inset(box, -1, -1);
}

int place_pen(const struct view *view, const struct item *item, int width)
{
	struct rect box = view_layout_to_upright(view, item->box);
	if (item->align == ALIGN_LEFT)
		return box.x;
	return box.x + (box.w - width) / (item->align == ALIGN_CENTRE ? 2 : 1);
}

struct board_place place_board(const struct scene *scene, const struct item *item)
{
	const struct board *grid = &scene->board.grid;
	struct board_place place = {.frame = place_length(&scene->view, item->size)};
	struct rect room = rect_inset(view_layout_to_upright(&scene->view, item->box),
				      place.frame.x, place.frame.y);
	place.cell =
		(struct point){max_int(1, room.w / grid->width), max_int(1, room.h / grid->height)};
	place.grid = rect_centred(room, place.cell.x * grid->width, place.cell.y * grid->height);
	return place;
}

struct rect place_cell(const struct board_place *place, struct point cell, enum direction heading,
		       int slide)
{
	struct point at = {place->grid.x + cell.x * place->cell.x,
			   place->grid.y + cell.y * place->cell.y};
	if (slide < SLIDE_DONE) {
		int stride = direction_is_horizontal(heading) ? place->cell.x : place->cell.y;
		at = point_moved(at, heading, stride * slide / SLIDE_DONE - stride);
	}
	return (struct rect){at.x, at.y, place->cell.x, place->cell.y};
}
