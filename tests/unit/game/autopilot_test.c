#include <criterion/criterion.h>

#include "kmsnake/game/autopilot.h"
#include "kmsnake/game/game.h"
#include "support/random_maze.h"

#define BLOCKS_MAX (BOARD_CELLS_MAX / 4)

enum feeding {
	FEED_AT_RANDOM,
	FEED_FIRST_FREE_CELL,
	FEED_BY_THE_HEAD, /* a meal on every move, while that is possible */
	FEED_BY_THE_TAIL,
	FEED_COUNT,
};

struct outcome {
	int moves, wraps;
};

static int root_of(const int parents[], int block)
{
	while (parents[block] != block)
		block = parents[block];
	return block;
}

/* False if they were joined already. */
static bool join(int parents[], int a, int b)
{
	a = root_of(parents, a);
	b = root_of(parents, b);
	parents[a] = b;
	return a != b;
}

static int block_of(const struct board *board, struct point at)
{
	return at.y / 2 * (board->width / 2) + at.x / 2;
}

static bool goes(const struct board *board, struct point at, enum direction direction)
{
	return board_get(board, at) == cell_of_snake(0, direction);
}

enum side {
	SIDE_CROSSED,
	SIDE_UNTOUCHED,
	SIDE_PASSED,
};

/* What the snake did at the right or lower side of the block whose lower right cell is given. */
static enum side side_of(const struct board *board, struct point corner, enum direction out)
{
	enum direction along = out == DIRECTION_RIGHT ? DIRECTION_UP : DIRECTION_LEFT;
	struct point far_corner = board_neighbour(board, corner, out);
	bool crossed = false;
	bool passed = false;
	for (int i = 0; i < 2; i++) {
		struct point near = point_moved(corner, along, i);
		struct point far = point_moved(far_corner, along, i);
		enum direction sideways = i ? direction_opposite(along) : along;
		crossed |= goes(board, near, out) || goes(board, far, direction_opposite(out));
		passed |= goes(board, near, sideways) || goes(board, far, sideways);
	}
	cr_assert(!(crossed && passed));
	return crossed ? SIDE_CROSSED : passed ? SIDE_PASSED : SIDE_UNTOUCHED;
}

/* The proof's invariant, from the board alone: some spanning tree of the open blocks has every
 * side that the snake crosses, and none that it passes along. */
static bool lies_on_a_full_cycle(const struct board *board, bool wrap)
{
	int parents[BLOCKS_MAX];
	int blocks = board->width * board->height / 4;
	for (int block = 0; block < BLOCKS_MAX; block++)
		parents[block] = block;
	int pieces = blocks;
	for (int cell = 0; cell < 4 * blocks; cell += 2)
		pieces -= cell / board->width % 2 && board->cells[cell] == CELL_WALL;
	for (enum side side = SIDE_CROSSED; side <= SIDE_UNTOUCHED; side++) {
		for (int i = 0; i < 2 * blocks; i++) {
			int columns = board->width / 2;
			struct point corner = {i / 2 % columns * 2 + 1, i / 2 / columns * 2 + 1};
			enum direction out = i % 2 ? DIRECTION_RIGHT : DIRECTION_DOWN;
			struct point beyond = board_neighbour(board, corner, out);
			if ((board_get(board, corner) | board_get(board, beyond)) & CELL_WALL ||
			    (!wrap && !board_contains(board, point_moved(corner, out, 1))) ||
			    side_of(board, corner, out) != side)
				continue;
			bool joined =
				join(parents, block_of(board, corner), block_of(board, beyond));
			if (side == SIDE_CROSSED && !joined)
				return false;
			pieces -= joined;
		}
	}
	return pieces == 1;
}

static void move_food(struct game *game, enum feeding feeding)
{
	if (feeding == FEED_AT_RANDOM)
		return;
	const struct point targets[FEED_COUNT] = {[FEED_BY_THE_HEAD] = game->snakes[0].head,
						  [FEED_BY_THE_TAIL] = game->snakes[0].tail};
	struct board *board = &game->board;
	struct point food;
	cr_assert(board_find(board, CELL_FOOD, &food));
	board_set(board, food, CELL_FREE);
	int nearest = BOARD_CELLS_MAX;
	for (int i = 0; i < board->width * board->height; i++) {
		struct point at = board_point(board, i);
		int distance = abs(at.x - targets[feeding].x) + abs(at.y - targets[feeding].y);
		if (board->cells[i] == CELL_FREE && distance < nearest) {
			nearest = distance;
			food = at;
		}
	}
	board_set(board, food, CELL_FOOD);
}

static void check(bool holds, const char *claim, const struct game *game)
{
	if (holds)
		return;
	char text[BOARD_TEXT_SIZE];
	board_format(&game->board, '\n', text);
	cr_assert_fail("not true that %s, on move %d, wrap %d:\n%s", claim, game->steps,
		       game->params.wrap, text);
}

static struct outcome fill(struct autopilot *pilot, struct game game, enum feeding feeding)
{
	bool wrap = game.params.wrap;
	int cells = game.board.width * game.board.height;
	autopilot_init(pilot);
	struct outcome outcome = {0};
	int last_meal = 0;
	while (!game_is_over(&game)) {
		if (game.steps == last_meal) {
			check(lies_on_a_full_cycle(&game.board, wrap), "a cycle is open", &game);
			move_food(&game, feeding);
		}
		enum direction way = autopilot_choose(pilot, &game.board, wrap);
		outcome.wraps +=
			!board_contains(&game.board, point_moved(game.snakes[0].head, way, 1));
		game = game_step(game_turn(game, 0, way));
		check(game.snakes[0].heading == way, "the turn was possible", &game);
		check(game.steps - last_meal <= cells, "it eats in time", &game);
		if (game.snakes[0].ate)
			last_meal = game.steps;
	}
	check(game.snakes[0].fate == FATE_WON, "it wins", &game);
	outcome.moves = game.steps;
	return outcome;
}

static struct outcome play_to_win(struct autopilot *pilot, int width, int height, bool wrap,
				  enum feeding feeding, uint64_t seed)
{
	struct game_params params = {.size = {width, height}, .players = 1, .wrap = wrap};
	return fill(pilot, game_new(params, seed), feeding);
}

static struct autopilot pilot;

Test(autopilot, the_cycle_check_knows_a_cut_off_block)
{
	struct board board;
	cr_assert_null(board_parse(&board, ">>>@/..../..../....", '/'));
	cr_assert(lies_on_a_full_cycle(&board, false));
	cr_assert_null(board_parse(&board, "....../....../>>>>>v/.....@/....../......", '/'));
	cr_assert_not(lies_on_a_full_cycle(&board, false));
	cr_assert(lies_on_a_full_cycle(&board, true));
	cr_assert_null(board_parse(&board, "....##/....##/>>@.../......", '/'));
	cr_assert(lies_on_a_full_cycle(&board, false));
	cr_assert_null(board_parse(&board, "..####/..####/>>@.../......", '/'));
	cr_assert_not(lies_on_a_full_cycle(&board, false));
}

Test(autopilot, fills_small_boards_of_every_shape_wherever_the_food_falls)
{
	for (int width = 4; width <= 10; width += 2)
		for (int height = 4; height <= 10; height += 2)
			for (enum feeding feeding = 0; feeding < FEED_COUNT; feeding++)
				for (int wrap = 0; wrap < 2; wrap++)
					play_to_win(&pilot, width, height, wrap, feeding, 1);
}

Test(autopilot, wins_many_seeded_games)
{
	for (uint64_t seed = 0; seed < 100; seed++)
		play_to_win(&pilot, 6, 6, seed % 2, FEED_AT_RANDOM, seed);
}

Test(autopilot, fills_the_largest_board)
{
	play_to_win(&pilot, BOARD_SIDE_MAX, BOARD_SIDE_MAX, false, FEED_BY_THE_HEAD, 1);
}

Test(autopilot, fills_random_mazes_wherever_the_food_falls)
{
	for (int round = 0; round < 4 * FEED_COUNT; round++) {
		struct maze maze = random_maze((uint64_t)round);
		struct game_params params = game_params_of(RULES_CLASSIC, round % 2, 1);
		params.mazes = &(struct maze_set){1, &maze};
		fill(&pilot, game_new(params, 1), (enum feeding)(round / 4));
	}
}

Test(autopilot, heads_for_the_food)
{
	/* A fixed cycle takes about 40,000. */
	cr_assert_lt(play_to_win(&pilot, GAME_SIDE, GAME_SIDE, false, FEED_AT_RANDOM, 1).moves,
		     11000);
}

Test(autopilot, goes_through_the_edges_with_wrap)
{
	cr_assert_gt(play_to_win(&pilot, 10, 10, true, FEED_AT_RANDOM, 1).wraps, 50);
}

Test(autopilot, remembers_nothing_of_the_last_game)
{
	int moves = play_to_win(&pilot, 8, 8, false, FEED_AT_RANDOM, 1).moves;
	play_to_win(&pilot, 6, 10, true, FEED_AT_RANDOM, 2);
	cr_assert_eq(play_to_win(&pilot, 8, 8, false, FEED_AT_RANDOM, 1).moves, moves);
}
