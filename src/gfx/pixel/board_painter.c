#include "board_painter.h"

#include "piece_painter.h"

#define DOT_SIZE 28 /* hundredths of a cell */

/* The half of a cell's box that lies that way. */
static struct rect half_of(struct rect box, enum direction way)
{
	struct point middle = rect_centre(box);
	struct point end = {box.x + box.w, box.y + box.h};
	const struct rect halves[DIRECTION_COUNT] = {
		[DIRECTION_UP] = {box.x, box.y, box.w, middle.y - box.y},
		[DIRECTION_RIGHT] = {middle.x, box.y, end.x - middle.x, box.h},
		[DIRECTION_DOWN] = {box.x, middle.y, box.w, end.y - middle.y},
		[DIRECTION_LEFT] = {box.x, box.y, middle.x - box.x, box.h},
	};
	return halves[way];
}

static void paint_skin(const struct canvas *canvas, struct rect box, struct point gap,
		       struct skin skin)
{
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		if (!(skin.shape & skin_link(way)))
			continue;
		enum direction back = direction_opposite(way);
		bool runs_through = skin.shape & skin_link(back);
		if (runs_through && back < way)
			continue;
		struct rect part = runs_through ? box : half_of(box, way);
		canvas_fill(canvas,
			    direction_is_horizontal(way) ? rect_inset(part, 0, gap.y)
							 : rect_inset(part, gap.x, 0),
			    skin.colour);
	}
	if (skin.shape & SKIN_BULGE)
		canvas_disc(canvas, place_part(box, (struct point){0, 0}, SKIN_BULGE_SIZE),
			    skin.colour);
	else if (skin.shape & SKIN_BEND)
		canvas_disc(canvas, rect_inset(box, gap.x, gap.y), skin.colour);
}

/* A rounded block, whose corners are out of the cell on each side where the wall goes on. */
static void paint_wall(const struct canvas *canvas, struct rect box, unsigned links)
{
	struct rect block = box;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++)
		if (links & skin_link(way))
			block = rect_union(block,
					   rect_shifted(box, point_moved((struct point){0, 0}, way,
									 min_int(box.w, box.h))));
	struct canvas cell = canvas_clipped(canvas, box);
	canvas_rounded(&cell, block, (struct point){box.w / 5, box.h / 5}, COLOUR_WALL);
}

/* Two dots to a cell, a quarter of the way in from its edges. */
static void paint_trail(const struct canvas *canvas, struct rect box, unsigned links)
{
	for (enum direction way = 0; way < DIRECTION_COUNT; way++)
		if (links & skin_link(way))
			canvas_disc(canvas,
				    place_part(box, point_moved((struct point){0, 0}, way, 25),
					       DOT_SIZE),
				    COLOUR_TRAIL);
}

/* The cells that the canvas shows. */
static struct rect cells_shown(const struct canvas *canvas, const struct board_place *place)
{
	struct rect clip = canvas->clip;
	int left = (clip.x - place->grid.x) / place->cell.x;
	int top = (clip.y - place->grid.y) / place->cell.y;
	int right = (clip.x + clip.w - 1 - place->grid.x) / place->cell.x;
	int bottom = (clip.y + clip.h - 1 - place->grid.y) / place->cell.y;
	return (struct rect){left, top, right - left + 1, bottom - top + 1};
}

static void paint_cells(const struct canvas *canvas, const struct board_place *place,
			const struct scene_board *board, struct rect shown)
{
	for (struct point at = {0, shown.y}; at.y < shown.y + shown.h; at.y++) {
		for (at.x = shown.x; at.x < shown.x + shown.w; at.x++) {
			struct skin skin = board->skin[board_index(&board->grid, at)];
			if (!skin.colour && !skin.trail)
				continue;
			struct rect box = place_cell(place, at, DIRECTION_UP, 0);
			if (skin.colour == COLOUR_WALL)
				paint_wall(canvas, box, skin.shape);
			else if (skin.shape & SKIN_LINKS)
				paint_skin(canvas, box, place->gap, skin);
			if (skin.trail)
				paint_trail(canvas, box, skin.trail);
		}
	}
}

/* Over a field that is all light. A solid frame rounds the corners off. */
static void paint_dark_squares(const struct canvas *canvas, const struct board_place *place,
			       const struct scene_board *board, struct rect shown)
{
	struct point radius = {2 * place->frame.x, 2 * place->frame.y};
	for (struct point at = {0, shown.y}; at.y < shown.y + shown.h; at.y++) {
		bool may_be_round = !board->wrap && (at.y == 0 || at.y == board->grid.height - 1);
		for (at.x = shown.x + (shown.x + at.y + 1) % 2; at.x < shown.x + shown.w;
		     at.x += 2) {
			struct rect box = place_cell(place, at, DIRECTION_UP, 0);
			if (may_be_round) {
				struct canvas cell = canvas_clipped(canvas, box);
				canvas_rounded(&cell, place->grid, radius, COLOUR_FIELD_DARK);
			} else {
				canvas_fill(canvas, box, COLOUR_FIELD_DARK);
			}
		}
	}
}

/* In four bands around the middle, which would otherwise be filled three times over. */
static void paint_solid_frame(const struct canvas *canvas, const struct board_place *place,
			      struct point shadow)
{
	struct point thick = place->frame;
	struct rect middle = rect_inset(place->grid, thick.x, thick.y);
	struct rect frame = rect_inset(place->grid, -thick.x, -thick.y);
	struct rect fallen = rect_shifted(frame, shadow);
	struct rect all = rect_union(frame, fallen);
	struct point end = {middle.x + middle.w, middle.y + middle.h};
	const struct rect bands[] = {
		{all.x, all.y, all.w, middle.y - all.y},
		{all.x, end.y, all.w, all.y + all.h - end.y},
		{all.x, middle.y, middle.x - all.x, middle.h},
		{end.x, middle.y, all.x + all.w - end.x, middle.h},
	};
	for (int i = 0; i < COUNT_OF(bands); i++) {
		struct canvas band = canvas_clipped(canvas, bands[i]);
		if (rect_is_empty(band.clip))
			continue;
		canvas_rounded(&band, fallen, (struct point){3 * thick.x, 3 * thick.y},
			       COLOUR_SHADOW);
		canvas_rounded(&band, frame, (struct point){3 * thick.x, 3 * thick.y},
			       COLOUR_FRAME);
		canvas_rounded(&band, place->grid, (struct point){2 * thick.x, 2 * thick.y},
			       COLOUR_FIELD);
	}
	canvas_fill(canvas, middle, COLOUR_FIELD);
}

/* A dash across the end of each border between squares, and so a gap at the end of each lane. */
static void paint_dashed_frame(const struct canvas *canvas, const struct board_place *place)
{
	struct rect grid = place->grid;
	struct point thick = {(place->frame.x * 2 + 2) / 3, (place->frame.y * 2 + 2) / 3};
	struct point reach = {max_int(1, place->cell.x / 4), max_int(1, place->cell.y / 4)};
	struct canvas frame = canvas_clipped(canvas, rect_inset(grid, -thick.x, -thick.y));
	const struct point sides[] = {{grid.x - thick.x, grid.y - thick.y},
				      {grid.x + grid.w, grid.y + grid.h}};
	for (int i = 0; i < COUNT_OF(sides); i++) {
		for (int x = grid.x; x <= grid.x + grid.w; x += place->cell.x)
			canvas_fill(&frame,
				    (struct rect){x - reach.x, sides[i].y, 2 * reach.x, thick.y},
				    COLOUR_SEAM);
		for (int y = grid.y; y <= grid.y + grid.h; y += place->cell.y)
			canvas_fill(&frame,
				    (struct rect){sides[i].x, y - reach.y, thick.x, 2 * reach.y},
				    COLOUR_SEAM);
	}
	canvas_fill(canvas, grid, COLOUR_FIELD);
}

static void paint_pieces(const struct canvas *canvas, const struct canvas *on_grid,
			 const struct board_plan *plan, const struct scene_board *board, int first,
			 int end)
{
	const struct board_place *place = &plan->place;
	for (int i = first; i < end; i++) {
		const struct piece *piece = &board->pieces[i];
		const struct canvas *target = piece_may_leave_grid(piece) ? canvas : on_grid;
		struct piece_place at = plan->pieces[i];
		if (rect_overlaps(at.box, target->clip))
			piece_paint(target, place, piece, (struct point){0, 0});
		if ((at.echo.x || at.echo.y) &&
		    rect_overlaps(rect_shifted(at.box, at.echo), target->clip))
			piece_paint(target, place, piece, at.echo);
	}
}

void board_plan(struct board_plan *plan, const struct scene *scene, const struct item *item)
{
	plan->place = place_board(scene, item);
	/* The grid, less its rounded corners. */
	plan->opaque = rect_inset(plan->place.grid, plan->place.frame.x, plan->place.frame.y);
	if (!(item->flags & ITEM_FRAMED))
		plan->opaque = (struct rect){0};
	plan->ground_pieces = 0;
	for (int i = 0; i < scene->board.piece_count; i++) {
		plan->pieces[i] = place_piece(&plan->place, &scene->board.pieces[i]);
		plan->ground_pieces += piece_is_on_ground(&scene->board.pieces[i]);
	}
}

void board_paint(const struct canvas *canvas, const struct scene *scene, const struct item *item,
		 const struct board_plan *plan)
{
	const struct board_place *place = &plan->place;
	bool is_framed = item->flags & ITEM_FRAMED;
	if (rect_holds(plan->opaque, canvas->clip))
		canvas_fill(canvas, canvas->clip, COLOUR_FIELD);
	else if (is_framed && scene->board.wrap)
		paint_dashed_frame(canvas, place);
	else if (is_framed)
		paint_solid_frame(canvas, place, place_length(&scene->view, item->shadow));

	struct canvas on_grid = canvas_clipped(canvas, place->grid);
	if (!rect_is_empty(on_grid.clip)) {
		struct rect shown = cells_shown(&on_grid, place);
		if (is_framed)
			paint_dark_squares(&on_grid, place, &scene->board, shown);
		paint_pieces(&on_grid, &on_grid, plan, &scene->board, 0, plan->ground_pieces);
		paint_cells(&on_grid, place, &scene->board, shown);
	}
	paint_pieces(canvas, &on_grid, plan, &scene->board, plan->ground_pieces,
		     scene->board.piece_count);
}
