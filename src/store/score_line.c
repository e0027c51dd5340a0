#include "score_line.h"

#include <stdio.h>
#include <string.h>

#include "scan.h"

#define POINTS_MAX 999999
#define WORD_SIZE 16
#define ROW_END '/'

static const char *const edges[] = {"walls", "wrap", NULL};
static const char *const facings[] = {"up", "right", "down", "left", NULL};

bool initials_parse(char initials[INITIALS_LENGTH + 1], const char *text)
{
	size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
	if (strcmp(text, "-") != 0 && (text[length] || length > INITIALS_LENGTH))
		return false;
	memset(initials, 0, INITIALS_LENGTH + 1);
	memcpy(initials, text, length);
	return true;
}

const char *initials_format(const char *initials)
{
	return initials[0] ? initials : "-";
}

static int scan_word(const char **text, const char *const *words)
{
	char word[WORD_SIZE];
	return scan_item(text, word, sizeof(word)) ? word_index(words, word) : -1;
}

static int scan_fate(const char **text)
{
	const char *fates[FATE_COUNT + 1] = {0};
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		fates[fate] = fate_name(fate);
	return scan_word(text, fates);
}

bool score_line_parse(struct score *score, enum rules rules, const char *text)
{
	char initials[WORD_SIZE];
	*score = (struct score){0};
	if (!scan_int(&text, POINTS_MAX, &score->points) ||
	    !scan_int(&text, BOARD_CELLS_MAX, &score->length) ||
	    !scan_item(&text, initials, sizeof(initials)) ||
	    !initials_parse(score->initials, initials))
		return false;
	int wrap = scan_word(&text, edges);
	int fate = scan_fate(&text);
	int facing = scan_word(&text, facings);
	scan_int(&text, POINTS_MAX, &score->maze); /* no board begins with a digit */
	struct point head;
	if (wrap < 0 || fate < 0 || facing < 0 || board_parse(&score->board, text, ROW_END) ||
	    !board_find(&score->board, CELL_HEAD, &head))
		return false;
	score->params = (struct game_params){
		rules, wrap, {score->board.width, score->board.height}, 1, NULL};
	score->fate = (enum fate)fate;
	board_set(&score->board, head, cell_of_snake(0, (enum direction)facing) | CELL_HEAD);
	return true;
}

void score_line_format(const struct score *score, char out[SCORE_LINE_SIZE])
{
	char board[BOARD_TEXT_SIZE];
	board_format(&score->board, ROW_END, board);
	struct point head = {0};
	board_find(&score->board, CELL_HEAD, &head);
	char maze[WORD_SIZE] = "";
	if (score->maze)
		snprintf(maze, sizeof(maze), "%d ", score->maze);
	snprintf(out, SCORE_LINE_SIZE, "%d %d %s %s %s %s %s%s", score->points, score->length,
		 initials_format(score->initials), edges[score->params.wrap],
		 fate_name(score->fate), facings[cell_direction(board_get(&score->board, head))],
		 maze, board);
}
