/* The computer gives each safe step a worth, by the method of its level, and takes the best. */

#include "kmsnake/game/computer.h"

#include <limits.h>
#include <stdlib.h>

#define FAR INT16_MAX /* the distance of a cell that cannot be reached */

/* Each of these outweighs all that the later ones can add up to. */
#define WORTH_OF_ROOM (64 * BOARD_CELLS_MAX)
#define WORTH_OF_KEEPING_OFF (16 * BOARD_CELLS_MAX)
#define WORTH_OF_FOOD (4 * BOARD_CELLS_MAX)

#define TERRITORY_A_STEP 3 /* cells that it gives up to be one step nearer the food */

/* Two that never dared would circle one food until the bell, and draw. */
#define DARE_PERCENT 15

/* Cells are indices into the board's. */
struct position {
	const struct board *board;
	bool wrap;
	int head, rival_head, food;
	int length, rival_length;
	bool dares; /* on this step, to take a food that the rival could take too */
	struct board_steps steps;
	int16_t clear_in[BOARD_CELLS_MAX];   /* steps until a snake has left the cell */
	int16_t from_rival[BOARD_CELLS_MAX]; /* steps that the rival's head needs to get there */
};

/* What lies beyond one step. */
struct outlook {
	int room;      /* the cells that can be reached, */
	int territory; /* and those of them that can be reached before the rival */
	int to_food;
};

static int cell_with(const struct board *board, uint8_t mask, uint8_t bits)
{
	int cell = 0;
	while ((board->cells[cell] & mask) != bits)
		cell++;
	return cell;
}

static int head_of(const struct board *board, int player)
{
	return cell_with(board, CELL_HEAD | CELL_PLAYER_2,
			 CELL_HEAD | (player ? CELL_PLAYER_2 : 0));
}

/* As the crow flies, along the grid. */
static int distance(const struct position *position, int from, int to)
{
	const struct board *board = position->board;
	int across = abs(board_point(board, from).x - board_point(board, to).x);
	int down = abs(board_point(board, from).y - board_point(board, to).y);
	if (!position->wrap)
		return across + down;
	return min_int(across, board->width - across) + min_int(down, board->height - down);
}

/* The tail's cell is clear in one step, the next in two, and so on. Returns the snake's length. */
static int time_snake(struct position *position, int head, int delay)
{
	const struct board *board = position->board;
	int16_t cells[BOARD_CELLS_MAX];
	int length = 0;
	struct point at = board_point(board, head);
	do
		cells[length++] = (int16_t)board_index(board, at);
	while (board_behind(board, at, &at));
	for (int i = 0; i < length; i++)
		position->clear_in[cells[i]] = (int16_t)(length - i + delay);
	return length;
}

/* Breadth first, from a cell that is `first` steps away. It passes over a snake's cell if the snake
 * will have left by then. Returns how many cells it reached. */
static int flood(const struct position *position, int start, int first,
		 int16_t arrivals[BOARD_CELLS_MAX])
{
	int16_t queue[BOARD_CELLS_MAX] = {(int16_t)start};
	int count = 1;
	for (int cell = 0; cell < BOARD_CELLS_MAX; cell++)
		arrivals[cell] = FAR;
	arrivals[start] = (int16_t)first;
	for (int next = 0; next < count; next++) {
		int arrival = arrivals[queue[next]] + 1;
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			int cell = position->steps.to[queue[next]][way];
			if (cell != BOARD_WALLED && arrivals[cell] == FAR &&
			    position->clear_in[cell] <= arrival) {
				arrivals[cell] = (int16_t)arrival;
				queue[count++] = (int16_t)cell;
			}
		}
	}
	return count;
}

static void survey(struct position *position, int player)
{
	const struct board *board = position->board;
	board_list_steps(board, position->wrap, &position->steps);
	position->head = head_of(board, player);
	position->rival_head = head_of(board, !player);
	position->food = cell_with(board, CELL_FOOD, CELL_FOOD);
	position->length = time_snake(position, position->head, 0);
	/* A tail stays where it is while its snake eats. */
	bool rival_may_eat = distance(position, position->rival_head, position->food) == 1;
	position->rival_length = time_snake(position, position->rival_head, rival_may_eat);
	flood(position, position->rival_head, 0, position->from_rival);
}

static bool is_safe(const struct position *position, enum direction way)
{
	int step = position->steps.to[position->head][way];
	return step != BOARD_WALLED && position->clear_in[step] <= 1;
}

static struct outlook look_beyond(const struct position *position, int step)
{
	int16_t arrivals[BOARD_CELLS_MAX];
	struct outlook outlook = {.room = flood(position, step, 1, arrivals)};
	outlook.to_food = arrivals[position->food];
	for (int cell = 0; cell < board_cell_count(position->board); cell++)
		outlook.territory += arrivals[cell] < position->from_rival[cell];
	return outlook;
}

static int worth_of_food(struct outlook outlook)
{
	return outlook.to_food == FAR ? 0 : WORTH_OF_FOOD - outlook.to_food;
}

static int worth_of_keeping_off(const struct position *position, int step)
{
	return position->from_rival[step] > 1 ? WORTH_OF_KEEPING_OFF : 0;
}

/* Room for the whole snake, and then no chance of the heads meeting. */
static int worth_of_safety(const struct position *position, int step, struct outlook outlook)
{
	return min_int(outlook.room, position->length) * WORTH_OF_ROOM +
	       worth_of_keeping_off(position, step);
}

/* It does not look for room. Unless it leads, it even turns into any dead end that it passes. */
static int worth_to_novice(const struct position *position, int step)
{
	if (position->length <= position->rival_length &&
	    look_beyond(position, step).room < position->length)
		return INT_MAX;
	return worth_of_keeping_off(position, step) - distance(position, step, position->food);
}

static int worth_to_regular(const struct position *position, int step)
{
	struct outlook outlook = look_beyond(position, step);
	return worth_of_safety(position, step, outlook) + worth_of_food(outlook);
}

/* It races for the food unless the rival is nearer, or could shut it in on the way. Otherwise it
 * takes territory, where the next food may fall, but stays near in case the rival slips. */
static int worth_to_expert(const struct position *position, int step)
{
	struct outlook outlook = look_beyond(position, step);
	bool is_contested_food = step == position->food && position->from_rival[step] == 1;
	if (is_contested_food && position->dares && outlook.room > position->length)
		return INT_MAX;
	bool races = outlook.to_food <= position->from_rival[position->food] &&
		     outlook.territory >= position->length;
	int straying = outlook.to_food == FAR ? 0 : TERRITORY_A_STEP * outlook.to_food;
	return worth_of_safety(position, step, outlook) +
	       (races ? worth_of_food(outlook) : outlook.territory - straying);
}

static const struct level {
	int (*worth)(const struct position *position, int step);
	/* Of steps, on which it misses its turn if straight on is safe. A novice that did not ease
	 * off in the lead would grow until it trapped itself, and lose to a player who does
	 * nothing. */
	int detour_percent, detour_percent_in_lead;
} levels[COMPUTER_LEVELS] = {
	{worth_to_novice, 10, 85}, {worth_to_regular, 12, 12}, {worth_to_expert, 0, 0}};

enum direction computer_choose(struct computer *computer, const struct board *board, bool wrap,
			       int player)
{
	const struct level *level = &levels[computer->level - 1];
	enum direction best = cell_direction(board->cells[head_of(board, player)]);
	struct position position = {.board = board, .wrap = wrap};
	survey(&position, player);
	int detours = position.length > position.rival_length ? level->detour_percent_in_lead
							      : level->detour_percent;
	if (random_below(&computer->random, 100) < detours && is_safe(&position, best) &&
	    worth_of_keeping_off(&position, position.steps.to[position.head][best]))
		return best;
	position.dares = random_below(&computer->random, 100) < DARE_PERCENT;
	int best_worth = INT_MIN;
	int equals = 0;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		if (!is_safe(&position, way))
			continue;
		int worth = level->worth(&position, position.steps.to[position.head][way]);
		if (worth > best_worth) {
			best_worth = worth;
			equals = 0;
		}
		if (worth == best_worth && random_below(&computer->random, ++equals) == 0)
			best = way;
	}
	return best;
}

void computer_adapt(struct computer *computer, int player, int winner)
{
	if (winner >= 0)
		computer->level = clamp_int(computer->level + (winner == player ? -1 : 1), 1,
					    COMPUTER_LEVELS);
}
