#include "ui/widgets/pose.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define TAPER_CELLS 2 /* at most; these cells, at the tail's end, are drawn as pieces */
#define TIP_SIZE 36   /* hundredths of the body's width */
#define BAND_CELLS_LEAST 2
#define SPOT_SIZE 32
#define SPOTS_MAX 24
#define WALL_MARK_SIZE 66
#define ARROW_SIZE 90
#define LARGE_ARROW_SIZE 150
#define CROSS_SIZE 84
#define CROWN_SIZE 90
#define CRUMB_SIZE 24
#define POINTS_SIZE 170
#define GAPE_CELLS 2   /* the mouth opens for an apple this near */
#define BITTEN_SIZE 30 /* of an apple, as the head covers it */

/* One snake. A position on it is in CELL_LENGTH's unit, from the middle of the tail's cell. */
struct body {
	struct scene_board *board;
	const struct snake *snake;
	const struct pose *pose;
	int player;
	int tip, head; /* positions */
	int taper;     /* from the tip to where the body has its full width */
};

static void add(struct scene_board *board, struct piece piece)
{
	if (piece.size > 0 && board->piece_count < PIECES_MAX)
		board->pieces[board->piece_count++] = piece;
}

/* The band of the cell that lies so many behind the head, or the colour of a win's wave. */
static enum colour colour_at(const struct body *body, int behind)
{
	int length = body->snake->length;
	behind = clamp_int(behind, 0, max_int(0, length - 1 - TAPER_CELLS));
	int crest = body->pose->wave - 1 - behind;
	if (crest >= 0 && crest < POSE_WAVE_CELLS)
		return (enum colour)(COLOUR_WAVE + crest * WAVE_BANDS / POSE_WAVE_CELLS);
	int band =
		behind * BODY_BANDS / max_int(length - TAPER_CELLS, BODY_BANDS * BAND_CELLS_LEAST);
	return (enum colour)((body->player ? COLOUR_RIVAL : COLOUR_BODY) + band);
}

static int size_at(const struct body *body, int position)
{
	return min_int(100, TIP_SIZE + (100 - TIP_SIZE) * (position - body->tip) / body->taper);
}

/* What there is of the body between the middles of the cell at `start` and the next. */
static void add_limbs(const struct body *body, struct piece limb, int start, bool bends)
{
	int full = body->tip + body->taper;
	int end = min_int(start + CELL_LENGTH, body->head);
	for (int from = max_int(start, body->tip), to; from < end; from = to) {
		to = from < full ? min_int(full, end) : end;
		limb.kind = PIECE_LIMB;
		limb.offset = from - start;
		limb.length = to - from;
		limb.size = size_at(body, from);
		limb.end_size = size_at(body, to);
		limb.is_rounded = from == body->tip || (from == start && bends);
		add(body->board, limb);
	}
}

/* The cells of the taper and the neck have no links forward, since limbs cover those. */
static void lay_skin(const struct body *body)
{
	struct scene_board *board = body->board;
	const int neck = body->snake->length - 2;
	struct point at = body->snake->tail;
	enum direction came = body->snake->tail_heading;
	for (int i = 0; i <= neck; i++) {
		enum direction way = cell_direction(board_get(&board->grid, at));
		unsigned shape = board->bulges[board_index(&board->grid, at)] ? SKIN_BULGE : 0;
		if (i > TAPER_CELLS)
			shape |= skin_link(direction_opposite(came));
		if (i >= TAPER_CELLS && i < neck)
			shape |= skin_link(way);
		if (shape & SKIN_LINKS && way != came)
			shape |= SKIN_BEND;
		board->skin[board_index(&board->grid, at)] = (struct skin){
			.colour = (uint8_t)colour_at(body, neck + 1 - i), .shape = (uint8_t)shape};
		at = board_neighbour(&board->grid, at, way);
		came = way;
	}
}

static void lay_walls(struct scene_board *board)
{
	const struct board *grid = &board->grid;
	const uint8_t *end = grid->cells + board_cell_count(grid);
	for (const uint8_t *wall = grid->cells;
	     (wall = memchr(wall, CELL_WALL, (size_t)(end - wall))); wall++) {
		struct point at = board_point(grid, (int)(wall - grid->cells));
		struct skin *skin = &board->skin[board_index(grid, at)];
		skin->colour = COLOUR_WALL;
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			struct point next = point_moved(at, way, 1);
			if (!board_contains(grid, next) || board_get(grid, next) == CELL_WALL)
				skin->shape |= skin_link(way);
		}
	}
}

/* The part from the middle of the body's cell number `i` to that of the next. Returns its way. */
static enum direction add_link(const struct body *body, struct point at, int i, enum direction came)
{
	struct skin skin = body->board->skin[board_index(&body->board->grid, at)];
	enum direction way = cell_direction(board_get(&body->board->grid, at));
	add_limbs(body, (struct piece){.colour = skin.colour, .cell = at, .way = way},
		  i * CELL_LENGTH, way != came);
	if (skin.shape == SKIN_BULGE)
		add(body->board,
		    (struct piece){PIECE_DISC, skin.colour, at,
				   .size = SKIN_BULGE_SIZE * size_at(body, i * CELL_LENGTH) / 100});
	return way;
}

/* The taper and the neck change from frame to frame. Returns the way into the head's cell. */
static enum direction add_ends(const struct body *body)
{
	const struct board *grid = &body->board->grid;
	const struct snake *snake = body->snake;
	const int neck = snake->length - 2;
	struct point at = snake->tail;
	enum direction came = snake->tail_heading;
	if (body->tip < 0)
		add_limbs(
			body,
			(struct piece){.colour = colour_at(body, snake->length),
				       .cell = board_neighbour(grid, at, direction_opposite(came)),
				       .way = came},
			-CELL_LENGTH, false);
	for (int i = 0; i <= min_int(neck, TAPER_CELLS); i++) {
		if (i == TAPER_CELLS && i < neck) {
			/* The skin has the neck's bend. */
			board_behind(grid, snake->head, &at);
			return add_link(body, at, neck, cell_direction(board_get(grid, at)));
		}
		came = add_link(body, at, i, came);
		at = board_neighbour(grid, at, came);
	}
	return neck < 0 ? snake->heading : came;
}

/* The second snake is spotted, for those who cannot tell the colours apart. */
static void add_spots(const struct body *body)
{
	const struct board *grid = &body->board->grid;
	struct point at = body->snake->head;
	struct point next;
	for (int behind = 0; behind < 2 * SPOTS_MAX && board_behind(grid, at, &next); behind++) {
		int position = (body->snake->length - 1 - behind) * CELL_LENGTH - body->pose->lag;
		if (behind % 2)
			add(body->board,
			    (struct piece){PIECE_DISC, COLOUR_PAGE, at,
					   cell_direction(board_get(grid, next)), -body->pose->lag,
					   .size = SPOT_SIZE * size_at(body, position) / 100});
		at = next;
	}
}

static bool smells_apple(const struct body *body, enum direction way)
{
	const struct board *grid = &body->board->grid;
	struct point at = body->snake->head;
	if (body->snake->ate && body->pose->lag > CELL_LENGTH / 3)
		return true;
	for (int i = 0; i < GAPE_CELLS; i++) {
		at = body->board->wrap ? board_neighbour(grid, at, way) : point_moved(at, way, 1);
		if (!board_contains(grid, at) || board_get(grid, at) != CELL_FREE)
			break;
	}
	return board_contains(grid, at) && board_get(grid, at) == CELL_FOOD;
}

static void add_head(const struct body *body, enum direction came)
{
	const struct snake *snake = body->snake;
	struct piece head = {
		PIECE_HEAD, body->player ? COLOUR_RIVAL_HEAD : COLOUR_HEAD, snake->head,
		came,       body->head - (snake->length - 1) * CELL_LENGTH, .size = 100};
	head.look = snake->fate == FATE_ALIVE ? snake_next_heading(snake) : snake->heading;
	if (snake_has_crashed(snake))
		head.eyes = EYES_CROSSED;
	else if (body->pose->is_wide_eyed)
		head.eyes = EYES_WIDE;
	else
		head.is_gaping = head.look == came && smells_apple(body, came);
	add(body->board, head);
	if (body->pose->is_crowned)
		add(body->board,
		    (struct piece){PIECE_CROWN, COLOUR_CROWN, head.cell, head.way, head.offset,
				   CROWN_SIZE, .shift.y = -CELL_LENGTH * 2 / 3});
}

static void add_snake(struct scene_board *board, const struct snake *snake, int player,
		      const struct pose *pose, bool has_skin)
{
	int back = snake_has_crashed(snake) ? pose->recoil : pose->lag;
	struct body body = {
		board,
		snake,
		pose,
		player,
		.tip = snake->ate ? 0 : -pose->lag,
		.head = (snake->length - 1) * CELL_LENGTH - back,
		.taper = min_int(TAPER_CELLS * CELL_LENGTH, snake->length * CELL_LENGTH / 3),
	};
	if (!has_skin)
		lay_skin(&body);
	enum direction came = add_ends(&body);
	if (player)
		add_spots(&body);
	add_head(&body, came);
}

/* One that is being eaten shrinks into the mouth. */
static void add_apples(struct scene_board *board, const struct game *game, const struct pose *pose)
{
	const struct board *grid = &game->board;
	const uint8_t *food = memchr(grid->cells, CELL_FOOD, (size_t)board_cell_count(grid));
	if (food)
		add(board, (struct piece){PIECE_APPLE, COLOUR_FOOD,
					  board_point(grid, (int)(food - grid->cells)),
					  .size = 100 - pose->apple_unripe});
	for (const struct snake *snake = game->snakes; snake < game->snakes + game->params.players;
	     snake++)
		if (snake->ate && pose->lag)
			add(board,
			    (struct piece){PIECE_APPLE, COLOUR_FOOD, snake->head,
					   .size = BITTEN_SIZE +
						   (100 - BITTEN_SIZE) * pose->lag / CELL_LENGTH});
}

/* Whether the cell that a piece lies in is empty. On any other it would be painted over. */
static bool is_in_sight(const struct board *grid, const struct piece *piece)
{
	struct point at = {((piece->cell.x + 1) * CELL_LENGTH + piece->shift.x + CELL_LENGTH / 2) /
					   CELL_LENGTH -
				   1,
			   ((piece->cell.y + 1) * CELL_LENGTH + piece->shift.y + CELL_LENGTH / 2) /
					   CELL_LENGTH -
				   1};
	return board_contains(grid, at) && board_get(grid, at) == CELL_FREE;
}

static void add_on_ground(struct scene_board *board, struct piece piece)
{
	if (is_in_sight(&board->grid, &piece))
		add(board, piece);
}

/* Crumbs fly out to both sides of the snake. The points rise beside it, within the board. */
static void add_meal(struct scene_board *board, const struct game *game, struct meal meal)
{
	static const struct point flights[] = {{-150, -230}, {110, -270}, {-110, 270}, {150, 230}};
	bool is_level = direction_is_horizontal(meal.heading);
	for (int i = 0; meal.crumbs && i < COUNT_OF(flights); i++) {
		struct point to = {flights[i].x * meal.crumbs / 100,
				   flights[i].y * meal.crumbs / 100};
		add_on_ground(board,
			      (struct piece){PIECE_CRUMB, COLOUR_FOOD, meal.cell,
					     .size = CRUMB_SIZE,
					     .shift = is_level ? to : (struct point){to.y, to.x}});
	}
	if (!meal.points)
		return;
	struct point at = point_moved(meal.cell, DIRECTION_UP, 1);
	if (!is_level)
		at.x += at.x < game->board.width / 2 ? 1 : -1;
	if (at.y < 1)
		at.y = meal.cell.y + 2;
	add_on_ground(board,
		      (struct piece){PIECE_POINTS, COLOUR_EMPHASIS, at, .size = POINTS_SIZE,
				     .shift.y = -CELL_LENGTH * meal.points / 100,
				     .points = rule_sets[game->params.rules].points_per_food});
}

/* On a board of small cells they are larger than one, unless that would hide the apple. */
static void add_arrows(struct scene_board *board, const struct game *game)
{
	struct point head = game->snakes[0].head;
	struct point food = head;
	board_find(&game->board, CELL_FOOD, &food);
	bool is_large =
		game->board.width >= GAME_SIDE && abs(food.x - head.x) + abs(food.y - head.y) > 3;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		struct point at = board_neighbour(&game->board, head, way);
		if (game_way_is_safe(game, way) && !point_equal(at, food))
			add(board,
			    (struct piece){PIECE_ARROW, COLOUR_TEXT_SOFT, at, way,
					   is_large ? CELL_LENGTH * 2 / 3 : 0,
					   .size = is_large ? LARGE_ARROW_SIZE : ARROW_SIZE});
	}
}

/* On the frame it must fit the screen's margin, which does not grow with the cells. */
static void add_mark(struct scene_board *board, const struct snake *snake, const struct pose *pose)
{
	bool is_on_frame = !board_contains(&board->grid, snake->target);
	int side = clamp_int(board->grid.width, GAME_SIDE / 2, GAME_SIDE);
	int size = is_on_frame ? WALL_MARK_SIZE * side / GAME_SIDE : 100;
	add(board,
	    (struct piece){PIECE_CRASH, COLOUR_CRASH, snake->target, snake->heading,
			   is_on_frame ? CELL_LENGTH / 10 * side / GAME_SIDE - CELL_LENGTH / 2 : 0,
			   .size = size * (100 - pose->mark_unripe) / 100});
}

/* Laying a long snake's skin would be most of a frame's work, and it changes only at a step. */
static bool keep_skin(struct scene_board *board, const struct game *game, const struct pose *pose)
{
	static const bool no_bulges[BOARD_CELLS_MAX];
	const bool *bulges = pose->bulges ? pose->bulges : no_bulges;
	size_t cells = (size_t)board_cell_count(&game->board);
	if (board->is_plain && !pose->wave &&
	    memcmp(&board->grid, &game->board, offsetof(struct board, cells) + cells) == 0 &&
	    memcmp(board->bulges, bulges, cells) == 0)
		return true;
	board->grid = game->board;
	board->is_plain = !pose->wave;
	memcpy(board->bulges, bulges, cells);
	memset(board->skin, 0, cells * sizeof *board->skin);
	lay_walls(board);
	return false;
}

void pose_board(struct scene_board *board, const struct game *game, const struct pose *pose)
{
	bool has_skin = keep_skin(board, game, pose);
	board->wrap = game->params.wrap;
	board->piece_count = 0;
	add_meal(board, game, pose->meal);
	add_apples(board, game, pose);
	for (int player = 0; player < game->params.players; player++)
		add_snake(board, &game->snakes[player], player, pose, has_skin);
	for (int player = 0; player < game->params.players; player++)
		if (snake_has_crashed(&game->snakes[player]))
			add_mark(board, &game->snakes[player], pose);
	if (pose->is_waiting)
		add_arrows(board, game);
}

/* Dots on the body would be read as a way into it. */
static void add_dot(struct scene_board *board, struct point at, enum direction way)
{
	if (!(board_get(&board->grid, at) & CELL_SNAKE))
		board->skin[board_index(&board->grid, at)].trail |= skin_link(way);
}

void pose_trail(struct scene_board *board, struct point from, enum direction way)
{
	board->is_plain = false;
	add_dot(board, from, way);
	add_dot(board, board_neighbour(&board->grid, from, way), direction_opposite(way));
}

void pose_tick(struct scene_board *board, struct point cell)
{
	add(board, (struct piece){PIECE_TICK, COLOUR_TRAIL, cell, .size = 100});
}

/* A bare cross is less like an apple, but needs a free cell to be seen on. */
void pose_cross(struct scene_board *board, const struct game *game, enum direction way)
{
	struct snake snake = game->snakes[0];
	snake.heading = way;
	snake.target = game->params.wrap ? board_neighbour(&game->board, snake.head, way)
					 : point_moved(snake.head, way, 1);
	if (board_contains(&board->grid, snake.target) &&
	    board_get(&board->grid, snake.target) == CELL_FREE)
		add(board,
		    (struct piece){PIECE_CROSS, COLOUR_CRASH, snake.target, .size = CROSS_SIZE});
	else
		add_mark(board, &snake, &(struct pose){0});
}
