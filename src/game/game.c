#include "kmsnake/game/game.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#define FOODS_PER_SPEED_UP 5
#define FOODS_MORE_PER_MAZE 5
#define FOODS_PER_MAZE_MAX 45

static int count_free_cells(const struct board *board)
{
	int count = 0;
	for (int i = 0; i < board_cell_count(board); i++)
		count += board->cells[i] == CELL_FREE;
	return count;
}

/* False if the board is full. */
static bool place_food(struct game *game)
{
	int free_cells = count_free_cells(&game->board);
	if (free_cells == 0)
		return false;
	int skip = random_below(&game->random, free_cells);
	uint8_t *cell = game->board.cells;
	while (*cell != CELL_FREE || skip-- > 0)
		cell++;
	*cell = CELL_FOOD;
	return true;
}

/* The steps to a free cell of an open board, for a snake that lies along a row. */
static int steps_to(const struct game *game, const struct snake *snake, struct point cell)
{
	int ahead = point_distance_along(snake->head, cell, snake->heading);
	int aside = abs(cell.y - snake->head.y);
	int turn_round = aside ? 0 : 2;
	if (!game->params.wrap)
		return aside + (ahead < 0 ? turn_round - ahead : ahead);
	ahead = wrap_int(ahead, game->board.width);
	return min_int(aside, game->board.height - aside) +
	       min_int(ahead, game->board.width - ahead + turn_round);
}

/* On any of the cells that favour neither snake, or on an odd board favour one least. */
static void place_fair_food(struct game *game)
{
	int least = INT_MAX;
	int equals = 0;
	int chosen = 0;
	for (int i = 0; i < board_cell_count(&game->board); i++) {
		struct point cell = board_point(&game->board, i);
		int lead = abs(steps_to(game, &game->snakes[0], cell) -
			       steps_to(game, &game->snakes[1], cell));
		if (game->board.cells[i] != CELL_FREE || lead > least)
			continue;
		equals = lead < least ? 1 : equals + 1;
		least = lead;
		if (random_below(&game->random, equals) == 0)
			chosen = i;
	}
	game->board.cells[chosen] = CELL_FOOD;
}

static void place_snake(struct game *game, int player, struct point head, enum direction heading)
{
	game->snakes[player] = (struct snake){
		.head = head,
		.tail = point_moved(head, heading, 1 - GAME_START_LENGTH),
		.heading = heading,
		.length = GAME_START_LENGTH,
	};
	for (int i = 0; i < GAME_START_LENGTH; i++)
		board_set(&game->board, point_moved(head, heading, -i),
			  (uint8_t)(cell_of_snake(player, heading) | (i == 0 ? CELL_HEAD : 0)));
}

const struct maze *game_maze(const struct game *game)
{
	const struct maze_set *set = game->params.mazes;
	return set ? &set->mazes[game->maze_index] : NULL;
}

static void lay_board(struct game *game)
{
	int width = game->params.size.x;
	int height = game->params.size.y;
	assert(min_int(width, height) >= BOARD_SIDE_MIN &&
	       max_int(width, height) <= BOARD_SIDE_MAX);
	game->board = (struct board){.width = width, .height = height};
	if (game->params.mazes)
		maze_lay(game_maze(game), &game->board);
	if (game->params.players == 1) {
		place_snake(game, 0, (struct point){width / 2, height / 2}, DIRECTION_RIGHT);
		place_food(game);
	} else {
		struct point head = {max_int(GAME_START_LENGTH - 1, width / 4), height / 3};
		place_snake(game, 0, head, DIRECTION_RIGHT);
		place_snake(game, 1, (struct point){width - 1 - head.x, height - 1 - head.y},
			    DIRECTION_LEFT);
		place_fair_food(game);
	}
}

static struct game game_with_no_board(struct game_params params, uint64_t seed)
{
	struct game game = {.params = params, .random = {seed}};
	if (params.rules == RULES_MAZE && params.mazes) {
		game.maze = 1;
		game.lives = GAME_LIVES;
	} else if (params.mazes) {
		game.maze_index = (int)(seed % (uint64_t)params.mazes->count);
	}
	return game;
}

struct game game_new(struct game_params params, uint64_t seed)
{
	struct game game = game_with_no_board(params, seed);
	lay_board(&game);
	return game;
}

static struct point cell_ahead(const struct game *game, const struct snake *snake)
{
	return game->params.wrap ? board_neighbour(&game->board, snake->head, snake->heading)
				 : point_moved(snake->head, snake->heading, 1);
}

struct game game_from_board(const struct board *board, struct game_params params, uint64_t seed)
{
	assert(params.players == 1);
	if (!params.mazes)
		params.size = (struct point){board->width, board->height};
	struct game game = game_with_no_board(params, seed);
	game.board = *board;
	struct snake *snake = &game.snakes[0];
	board_find(board, CELL_HEAD, &snake->head);
	snake->heading = cell_direction(board_get(board, snake->head));
	snake->target = cell_ahead(&game, snake);
	snake->length = 1;
	for (snake->tail = snake->head; board_behind(board, snake->tail, &snake->tail);)
		snake->length++;
	return game;
}

static bool is_turn(const struct snake *snake, enum direction direction)
{
	return direction_is_horizontal(direction) !=
	       direction_is_horizontal(snake_final_heading(snake));
}

struct game game_turn(struct game game, int player, enum direction direction)
{
	struct snake *snake = &game.snakes[player];
	if (snake->turn_count < rule_sets[game.params.rules].turns_remembered &&
	    is_turn(snake, direction))
		snake->turns[snake->turn_count++] = direction;
	return game;
}

struct game game_make_room_for_turn(struct game game, int player, enum direction direction)
{
	struct snake *snake = &game.snakes[player];
	if (snake->turn_count == rule_sets[game.params.rules].turns_remembered &&
	    is_turn(snake, direction))
		snake->turn_count--;
	return game;
}

struct game game_forget_turns(struct game game, int player)
{
	game.snakes[player].turn_count = 0;
	return game;
}

static void face_next_cell(struct game *game, int player)
{
	struct snake *snake = &game->snakes[player];
	if (snake->turn_count > 0) {
		snake->heading = snake->turns[0];
		snake->turns[0] = snake->turns[1];
		snake->turn_count--;
	}
	board_set(&game->board, snake->head, cell_of_snake(player, snake->heading) | CELL_HEAD);
	snake->target = cell_ahead(game, snake);
}

static bool will_eat(const struct board *board, const struct snake *snake)
{
	return board_contains(board, snake->target) && board_get(board, snake->target) == CELL_FOOD;
}

static enum fate fate_of_move(const struct game *game, int player)
{
	struct point to = game->snakes[player].target;
	if (!board_contains(&game->board, to) || board_get(&game->board, to) == CELL_WALL)
		return FATE_WALL;
	for (int other = 0; other < game->params.players; other++)
		if (other != player && point_equal(to, game->snakes[other].target))
			return FATE_RIVAL;

	uint8_t cell = board_get(&game->board, to);
	if (!(cell & CELL_SNAKE))
		return FATE_ALIVE;
	int owner = cell_player(cell);
	if (point_equal(to, game->snakes[owner].tail) &&
	    !will_eat(&game->board, &game->snakes[owner]))
		return FATE_ALIVE;
	return owner == player ? FATE_SELF : FATE_RIVAL;
}

static void pull_tail(struct board *board, struct snake *snake)
{
	snake->tail_heading = cell_direction(board_get(board, snake->tail));
	board_set(board, snake->tail, CELL_FREE);
	snake->tail = board_neighbour(board, snake->tail, snake->tail_heading);
}

/* Returns whether a snake ate. Every tail leaves before any head arrives. */
static bool make_moves(struct game *game)
{
	bool eaten = false;
	for (int player = 0; player < game->params.players; player++) {
		struct snake *snake = &game->snakes[player];
		board_set(&game->board, snake->head, cell_of_snake(player, snake->heading));
		snake->ate = will_eat(&game->board, snake);
		eaten |= snake->ate;
		if (snake->ate)
			snake->length++;
		else
			pull_tail(&game->board, snake);
	}
	for (int player = 0; player < game->params.players; player++) {
		struct snake *snake = &game->snakes[player];
		snake->head = snake->target;
		board_set(&game->board, snake->head,
			  cell_of_snake(player, snake->heading) | CELL_HEAD);
	}
	return eaten;
}

static struct game end_for_all(struct game game, enum fate fate)
{
	for (int player = 0; player < game.params.players; player++)
		game.snakes[player].fate = fate;
	return game;
}

int game_foods_needed(const struct game *game)
{
	return min_int(FOODS_MORE_PER_MAZE * (game->maze + 1), FOODS_PER_MAZE_MAX);
}

static bool is_cleared(const struct game *game)
{
	return game->maze_foods == game_foods_needed(game);
}

static bool has_stopped(const struct game *game)
{
	return game->snakes[0].fate != FATE_ALIVE || game->snakes[1].fate != FATE_ALIVE;
}

bool game_is_halted(const struct game *game)
{
	const struct snake *snake = &game->snakes[0];
	return game->lives > 0 &&
	       (snake->fate == FATE_ALIVE ? is_cleared(game) : snake_has_crashed(snake));
}

static struct game lay_next_board(struct game game)
{
	if (is_cleared(&game)) {
		game.maze_index = game.maze++ % game.params.mazes->count;
		game.maze_foods = 0;
	}
	lay_board(&game);
	return game;
}

/* False if that food wins the game. */
static bool count_food(struct game *game)
{
	if (!game->maze)
		return place_food(game);
	game->foods++;
	game->maze_foods++;
	return game->foods < GAME_MAZE_FOODS_TO_WIN && (is_cleared(game) || place_food(game));
}

struct game game_step(struct game game)
{
	if (game_is_halted(&game))
		return lay_next_board(game);
	if (game_is_over(&game))
		return game;
	for (int player = 0; player < game.params.players; player++)
		face_next_cell(&game, player);
	for (int player = 0; player < game.params.players; player++)
		game.snakes[player].fate = fate_of_move(&game, player);
	if (has_stopped(&game)) {
		game.lives -= game.lives > 0;
		return game;
	}

	game.steps++;
	if (make_moves(&game) && !count_food(&game))
		return end_for_all(game, FATE_WON);
	return game;
}

bool game_way_is_safe(const struct game *game, enum direction way)
{
	struct game next = game_turn(game_forget_turns(*game, 0), 0, way);
	face_next_cell(&next, 0);
	return next.snakes[0].heading == way && fate_of_move(&next, 0) == FATE_ALIVE;
}

struct game game_abandon(struct game game)
{
	return game_is_over(&game) ? game : end_for_all(game, FATE_ABANDONED);
}

/* A fatal step is not counted, so a crash on the last one outranks the bell. */
bool game_bell_has_rung(const struct game *game)
{
	return game->params.players > 1 && game->steps >= GAME_ROUND_STEPS;
}

bool game_is_over(const struct game *game)
{
	return (has_stopped(game) && !game_is_halted(game)) || game_bell_has_rung(game);
}

static int foods_eaten(const struct game *game)
{
	if (game->maze)
		return game->foods;
	int foods = 0;
	for (int player = 0; player < game->params.players; player++)
		foods += max_int(0, game->snakes[player].length - GAME_START_LENGTH);
	return foods;
}

int game_score(const struct game *game)
{
	return foods_eaten(game) * rule_sets[game->params.rules].points_per_food;
}

int game_step_ms(const struct game *game)
{
	const struct rule_set *rules = &rule_sets[game->params.rules];
	int speed_ups = game->maze ? game->maze - 1 : foods_eaten(game) / FOODS_PER_SPEED_UP;
	return max_int(rules->fastest_step_ms,
		       rules->first_step_ms - speed_ups * rules->speed_up_ms);
}

int game_winner(const struct game *game)
{
	int lead = game->snakes[1].length - game->snakes[0].length;
	if (game_bell_has_rung(game))
		return lead == 0 ? -1 : lead > 0;
	bool first_lives = game->snakes[0].fate == FATE_ALIVE;
	bool second_lives = game->snakes[1].fate == FATE_ALIVE;
	return first_lives == second_lives ? -1 : second_lives;
}

const char *fate_name(enum fate fate)
{
	static const char *const names[FATE_COUNT] = {
		[FATE_ALIVE] = "alive", [FATE_WALL] = "wall",           [FATE_SELF] = "self",
		[FATE_WON] = "won",     [FATE_ABANDONED] = "abandoned", [FATE_RIVAL] = "rival",
	};
	return names[fate];
}
