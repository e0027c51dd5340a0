#include "board_painter.h"

#include "placement.h"

struct board_job {
	struct canvas canvas; /* clipped to the grid */
	const struct scene_board *board;
	struct board_place place;
	struct point gap; /* between the body and the side of its cell */
};

/* A part of a box, in hundredths of it: its centre's offset from the box's, and its size. */
static struct rect part_of(struct rect box, struct point offset, int size)
{
	int w = max_int(1, (box.w * size + 50) / 100);
	int h = max_int(1, (box.h * size + 50) / 100);
	/* Measured from the nearer side, so that a pair of parts mirror each other exactly. */
	int spare_x = (box.w - w) / 2 - (box.w * (offset.x < 0 ? -offset.x : offset.x) + 50) / 100;
	int spare_y = (box.h - h) / 2 - (box.h * (offset.y < 0 ? -offset.y : offset.y) + 50) / 100;
	spare_x = max_int(0, spare_x);
	spare_y = max_int(0, spare_y);
	return (struct rect){offset.x > 0 ? box.x + box.w - w - spare_x : box.x + spare_x,
			     offset.y > 0 ? box.y + box.h - h - spare_y : box.y + spare_y, w, h};
}

static struct rect cell_box(const struct board_job *job, struct point at)
{
	return place_cell(&job->place, at, DIRECTION_UP, SLIDE_DONE);
}

static void paint_food(const struct board_job *job, struct point at)
{
	struct rect box = cell_box(job, at);
	canvas_marker(&job->canvas, part_of(box, (struct point){9, -33}, 34), MARKER_STEM,
		      COLOUR_BODY);
	canvas_disc(&job->canvas, part_of(box, (struct point){0, 9}, 76), COLOUR_FOOD);
}

static enum colour body_colour(int player)
{
	return player ? COLOUR_RIVAL : COLOUR_BODY;
}

static void paint_joint(const struct board_job *job, struct rect box, int player)
{
	canvas_disc(&job->canvas, rect_inset(box, job->gap.x, job->gap.y), body_colour(player));
}

/* From the middle of one box to the middle of the other. */
static void paint_stretch(const struct board_job *job, struct rect from, struct rect to,
			  enum direction way, int player)
{
	struct rect box = rect_union(from, to);
	box = direction_is_horizontal(way) ? rect_inset(box, from.w / 2, job->gap.y)
					   : rect_inset(box, job->gap.x, from.h / 2);
	canvas_fill(&job->canvas, box, body_colour(player));
}

/* `at` may be beyond a wrap seam, where it stands for a cell of the opposite side. */
typedef void cell_layer(const struct board_job *job, struct point at, uint8_t cell);

static struct point real_cell(const struct board *grid, struct point at)
{
	return (struct point){(at.x + grid->width) % grid->width,
			      (at.y + grid->height) % grid->height};
}

static void paint_food_layer(const struct board_job *job, struct point at, uint8_t cell)
{
	if (cell & CELL_FOOD ||
	    (cell & CELL_HEAD && job->board->ends[cell_player(cell)].swallowing))
		paint_food(job, at);
}

static void paint_body_layer(const struct board_job *job, struct point at, uint8_t cell)
{
	if (!(cell & CELL_SNAKE))
		return;
	const struct scene_board *board = job->board;
	int player = cell_player(cell);
	const struct snake_ends *ends = &board->ends[player];
	struct point real = real_cell(&board->grid, at);
	struct rect box = cell_box(job, at);
	enum direction way = cell_direction(cell);

	if (point_equal(real, ends->tail)) {
		struct rect tip = place_cell(&job->place, at, ends->tail_heading,
					     ends->tail_slides ? board->slide : SLIDE_DONE);
		paint_joint(job, tip, player);
		if (ends->tail_slides)
			paint_stretch(job, tip, box, ends->tail_heading, player);
		if (ends->tail_slides && ends->tail_heading != way)
			paint_joint(job, box, player);
	}
	if (cell & CELL_HEAD)
		return;
	uint8_t next = board_get(&board->grid, board_neighbour(&board->grid, real, way));
	struct rect ahead = place_cell(&job->place, point_moved(at, way, 1), way,
				       next & CELL_HEAD ? board->slide : SLIDE_DONE);
	paint_stretch(job, box, ahead, way, player);
	if (!(next & CELL_HEAD) && cell_direction(next) != way)
		paint_joint(job, ahead, player);
}

static void paint_head_layer(const struct board_job *job, struct point at, uint8_t cell)
{
	if (!(cell & CELL_HEAD))
		return;
	const struct snake_ends *ends = &job->board->ends[cell_player(cell)];
	struct rect box = place_cell(&job->place, at, ends->heading, job->board->slide);
	canvas_disc(&job->canvas, box, COLOUR_HEAD);
	for (int side = -1; side <= 1; side += 2) {
		struct point offset = point_moved((struct point){0, 0}, ends->look, 14);
		offset = point_moved(offset, (ends->look + 1) % DIRECTION_COUNT, 21 * side);
		struct rect eye = part_of(box, offset, 34);
		canvas_disc(&job->canvas, eye, COLOUR_EYE);
		canvas_disc(&job->canvas,
			    part_of(eye, point_moved((struct point){0, 0}, ends->look, 18), 50),
			    COLOUR_PUPIL);
	}
}

/* The second snake is spotted, for those who cannot tell the colours apart. */
static void paint_spot_layer(const struct board_job *job, struct point at, uint8_t cell)
{
	if (cell & CELL_PLAYER_2 && !(cell & CELL_HEAD))
		canvas_disc(&job->canvas, part_of(cell_box(job, at), (struct point){0, 0}, 34),
			    COLOUR_ON_BUTTON);
}

/* The cells that the canvas shows. */
static struct rect cells_shown(const struct board_job *job)
{
	struct rect clip = job->canvas.clip;
	struct point cell = job->place.cell;
	int left = (clip.x - job->place.grid.x) / cell.x;
	int top = (clip.y - job->place.grid.y) / cell.y;
	int right = (clip.x + clip.w - 1 - job->place.grid.x) / cell.x;
	int bottom = (clip.y + clip.h - 1 - job->place.grid.y) / cell.y;
	return (struct rect){left, top, right - left + 1, bottom - top + 1};
}

/* A cell draws into its neighbours, so one more ring of cells is visited. Beyond the edge that ring
 * holds the cells of the opposite side, which is all that a wrap seam takes. */
static inline void paint_layer(const struct board_job *job, struct rect shown, cell_layer *layer)
{
	const struct board *grid = &job->board->grid;
	struct rect cells = rect_inset(shown, -1, -1);
	for (int y = cells.y; y < cells.y + cells.h; y++) {
		for (int x = cells.x; x < cells.x + cells.w; x++) {
			struct point at = {x, y};
			uint8_t cell = board_get(grid, real_cell(grid, at));
			if (cell != CELL_FREE)
				layer(job, at, cell);
		}
	}
}

static void paint_grid_lines(const struct board_job *job, struct rect shown)
{
	struct rect grid = job->place.grid;
	struct point cell = job->place.cell;
	int thickness = 1 + min_int(cell.x, cell.y) / 64;
	for (int x = max_int(1, shown.x); x < shown.x + shown.w; x++)
		canvas_fill(&job->canvas,
			    (struct rect){grid.x + x * cell.x, grid.y, thickness, grid.h},
			    COLOUR_LINE);
	for (int y = max_int(1, shown.y); y < shown.y + shown.h; y++)
		canvas_fill(&job->canvas,
			    (struct rect){grid.x, grid.y + y * cell.y, grid.w, thickness},
			    COLOUR_LINE);
}

/* The grid, less its rounded corners. */
struct rect board_opaque_box(const struct scene *scene, const struct item *item)
{
	struct board_place place = place_board(scene, item);
	return item->flags & ITEM_FRAMED ? rect_inset(place.grid, place.frame.x, place.frame.y)
					 : (struct rect){0};
}

/* In four bands around the middle, which would otherwise be filled three times over. */
static void paint_frame(const struct canvas *canvas, const struct board_place *place,
			struct point shadow)
{
	struct point thick = place->frame;
	struct rect middle = rect_inset(place->grid, thick.x, thick.y);
	struct rect frame = rect_inset(place->grid, -thick.x, -thick.y);
	struct rect fallen = {frame.x + shadow.x, frame.y + shadow.y, frame.w, frame.h};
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
			       COLOUR_PAGE);
	}
	canvas_fill(canvas, middle, COLOUR_PAGE);
}

static void paint_crash(const struct canvas *canvas, const struct board_job *job,
			const struct snake_ends *ends)
{
	struct point at = ends->crash_site;
	struct rect box = cell_box(job, at);
	/* On the frame it is smaller and nearer, to stay on screen and off the eyes. */
	if (!board_contains(&job->board->grid, at))
		box = part_of(place_cell(&job->place, at, ends->look, SLIDE_DONE * 3 / 4),
			      (struct point){0, 0}, 80);
	canvas_disc(canvas, box, COLOUR_CRASH);
	canvas_marker(canvas, part_of(box, (struct point){0, 0}, 56), MARKER_CROSS,
		      COLOUR_ON_BUTTON);
}

/* Even on a thumbnail, the lanes of a long snake must not run together. */
static int gap_in(int cell)
{
	return max_int(cell >= 3, (cell + 4) / 9);
}

void board_paint(const struct canvas *canvas, const struct scene *scene, const struct item *item)
{
	struct board_job job = {.board = &scene->board, .place = place_board(scene, item)};
	job.canvas = canvas_clipped(canvas, job.place.grid);
	job.gap = (struct point){gap_in(job.place.cell.x), gap_in(job.place.cell.y)};

	if (item->flags & ITEM_FRAMED)
		paint_frame(canvas, &job.place, place_length(&scene->view, item->shadow));
	if (!rect_is_empty(job.canvas.clip)) {
		struct rect shown = cells_shown(&job);
		if (item->flags & ITEM_FRAMED)
			paint_grid_lines(&job, shown);
		paint_layer(&job, shown, paint_food_layer);
		paint_layer(&job, shown, paint_body_layer);
		if (scene->board.ends[1].present)
			paint_layer(&job, shown, paint_spot_layer);
		paint_layer(&job, shown, paint_head_layer);
	}
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (scene->board.ends[player].crashed)
			paint_crash(canvas, &job, &scene->board.ends[player]);
}
