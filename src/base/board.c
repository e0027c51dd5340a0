#include "kmsnake/base/board.h"

#include <string.h>

static const char arrows[] = "^>v<";

static int16_t step_from(const struct board *board, bool wrap, struct point at, enum direction way)
{
	struct point to = wrap ? board_neighbour(board, at, way) : point_moved(at, way, 1);
	bool is_open = board_contains(board, to) && board_get(board, to) != CELL_WALL;
	return (int16_t)(is_open ? board_index(board, to) : BOARD_WALLED);
}

void board_list_steps(const struct board *board, bool wrap, struct board_steps *steps)
{
	for (struct point at = {0, 0}; at.y < board->height; at.y++)
		for (at.x = 0; at.x < board->width; at.x++)
			for (enum direction way = 0; way < DIRECTION_COUNT; way++)
				steps->to[board_index(board, at)][way] =
					step_from(board, wrap, at, way);
}

bool board_find(const struct board *board, uint8_t bits, struct point *at)
{
	for (int i = 0; i < board_cell_count(board); i++) {
		if ((board->cells[i] & bits) == bits) {
			*at = board_point(board, i);
			return true;
		}
	}
	return false;
}

bool board_behind(const struct board *board, struct point at, struct point *behind)
{
	int player = cell_player(board_get(board, at));
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		struct point from = board_neighbour(board, at, direction_opposite(way));
		if (board_get(board, from) == cell_of_snake(player, way)) {
			*behind = from;
			return true;
		}
	}
	return false;
}

static int parse_cell(char symbol)
{
	const char *arrow = strchr(arrows, symbol);
	if (arrow)
		return cell_of_snake(0, (enum direction)(arrow - arrows));
	if (symbol == '@')
		return cell_of_snake(0, DIRECTION_RIGHT) | CELL_HEAD;
	if (symbol == '*')
		return CELL_FOOD;
	if (symbol == '#')
		return CELL_WALL;
	return symbol == '.' ? CELL_FREE : -1;
}

static const char *parse_rows(struct board *board, const char *text, char separator)
{
	const char *bad_size = "a board has 4 to 30 rows, all of one length from 4 to 30";
	const char separators[] = {separator, '\0'};
	*board = (struct board){.width = (int)strcspn(text, separators)};
	if (board->width < BOARD_SIDE_MIN || board->width > BOARD_SIDE_MAX)
		return bad_size;
	for (; *text; board->height++) {
		if (board->height == BOARD_SIDE_MAX ||
		    (int)strcspn(text, separators) != board->width)
			return bad_size;
		for (int x = 0; x < board->width; x++) {
			int cell = parse_cell(*text++);
			if (cell < 0)
				return "a cell is one of . # * @ > < ^ v";
			board_set(board, (struct point){x, board->height}, (uint8_t)cell);
		}
		text += *text == separator;
	}
	return board->height < BOARD_SIDE_MIN ? bad_size : NULL;
}

static int count_cells(const struct board *board, uint8_t bit)
{
	int count = 0;
	for (int i = 0; i < board_cell_count(board); i++)
		count += (board->cells[i] & bit) != 0;
	return count;
}

const char *board_parse(struct board *board, const char *text, char separator)
{
	const char *fault = parse_rows(board, text, separator);
	if (fault)
		return fault;
	struct point head;
	if (count_cells(board, CELL_HEAD) != 1 || !board_find(board, CELL_HEAD, &head))
		return "a board has one head";
	if (count_cells(board, CELL_FOOD) > 1)
		return "a board has one food at most";

	struct point at;
	if (board_behind(board, head, &at))
		board_set(board, head, board_get(board, at) | CELL_HEAD);
	int length = 1;
	for (at = head; board_behind(board, at, &at);)
		length++;
	if (length != count_cells(board, CELL_SNAKE))
		return "every cell of the snake must lead to its head, in one line";
	return NULL;
}

static char format_cell(uint8_t cell)
{
	if (cell & CELL_HEAD)
		return '@';
	if (cell & CELL_SNAKE)
		return arrows[cell_direction(cell)];
	if (cell & CELL_WALL)
		return '#';
	return (char)(cell & CELL_FOOD ? '*' : '.');
}

void board_format(const struct board *board, char separator, char out[BOARD_TEXT_SIZE])
{
	for (int y = 0; y < board->height; y++) {
		for (int x = 0; x < board->width; x++)
			*out++ = format_cell(board_get(board, (struct point){x, y}));
		*out++ = separator;
	}
	*out = '\0';
}
