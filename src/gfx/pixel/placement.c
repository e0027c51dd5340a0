#include "placement.h"

#include <stdlib.h>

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

struct rect place_part(struct rect box, struct point offset, int size)
{
	int w = max_int(1, (box.w * size + 50) / 100);
	int h = max_int(1, (box.h * size + 50) / 100);
	/* Measured from the nearer side, so that a pair of parts mirror each other exactly. */
	int spare_x = max_int(0, (box.w - w) / 2 - (box.w * abs(offset.x) + 50) / 100);
	int spare_y = max_int(0, (box.h - h) / 2 - (box.h * abs(offset.y) + 50) / 100);
	return (struct rect){offset.x > 0 ? box.x + box.w - w - spare_x : box.x + spare_x,
			     offset.y > 0 ? box.y + box.h - h - spare_y : box.y + spare_y, w, h};
}

/* Even on a thumbnail, the lanes of a long snake must not run together. */
static int gap_in(int cell)
{
	return max_int(cell >= 3, (cell + 4) / 9);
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
	place.gap = (struct point){gap_in(place.cell.x), gap_in(place.cell.y)};
	return place;
}

struct rect place_cell(const struct board_place *place, struct point cell, enum direction way,
		       int offset)
{
	struct point at = {place->grid.x + cell.x * place->cell.x,
			   place->grid.y + cell.y * place->cell.y};
	if (offset) {
		/* Rounded the same way on either side of a cell, so that pieces anchored in
		 * neighbours meet. */
		int stride = direction_is_horizontal(way) ? place->cell.x : place->cell.y;
		at = point_moved(at, way, stride * (offset + CELL_LENGTH) / CELL_LENGTH - stride);
	}
	return (struct rect){at.x, at.y, place->cell.x, place->cell.y};
}

struct rect place_limb(const struct board_place *place, const struct piece *limb)
{
	struct rect box =
		rect_union(place_cell(place, limb->cell, limb->way, limb->offset),
			   place_cell(place, limb->cell, limb->way, limb->offset + limb->length));
	if (direction_is_horizontal(limb->way))
		return (struct rect){box.x + place->cell.x / 2, box.y, box.w - place->cell.x,
				     box.h};
	return (struct rect){box.x, box.y + place->cell.y / 2, box.w, box.h - place->cell.y};
}

struct point place_girth(const struct board_place *place, int size)
{
	struct point half = {place->cell.x / 2 - place->gap.x, place->cell.y / 2 - place->gap.y};
	return (struct point){place->gap.x + half.x * (100 - size) / 100,
			      place->gap.y + half.y * (100 - size) / 100};
}

static struct rect limb_extent(const struct board_place *place, const struct piece *limb)
{
	struct point widest = place_girth(place, limb->end_size);
	struct rect box = place_limb(place, limb);
	box = direction_is_horizontal(limb->way) ? rect_inset(box, 0, widest.y)
						 : rect_inset(box, widest.x, 0);
	if (!limb->is_rounded)
		return box;
	struct point start = place_girth(place, limb->size);
	return rect_union(box, rect_inset(place_cell(place, limb->cell, limb->way, limb->offset),
					  start.x, start.y));
}

struct rect place_sprite(const struct board_place *place, const struct piece *piece)
{
	struct rect box =
		rect_shifted(place_cell(place, piece->cell, piece->way, piece->offset),
			     (struct point){place->cell.x * piece->shift.x / CELL_LENGTH,
					    place->cell.y * piece->shift.y / CELL_LENGTH});
	return piece->size > 100
		       ? rect_centred(box, box.w * piece->size / 100, box.h * piece->size / 100)
		       : place_part(box, (struct point){0, 0}, piece->size);
}

struct piece_place place_piece(const struct board_place *place, const struct piece *piece)
{
	struct rect grid = place->grid;
	struct rect box =
		piece->kind == PIECE_LIMB ? limb_extent(place, piece) : place_sprite(place, piece);
	if (piece_is_on_ground(piece) || piece_may_leave_grid(piece))
		return (struct piece_place){.box = box};
	int right = (box.x < grid.x) - (box.x + box.w > grid.x + grid.w);
	int down = (box.y < grid.y) - (box.y + box.h > grid.y + grid.h);
	return (struct piece_place){box, {right * grid.w, down * grid.h}};
}
