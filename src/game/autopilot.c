#include "kmsnake/game/autopilot.h"

void autopilot_init(struct autopilot *pilot)
{
	*pilot = (struct autopilot){0};
}

/* A cycle through every cell: to and fro along the rows, and back by the first column. */
enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap)
{
	(void)wrap;
	struct point head = {0};
	board_find(board, CELL_HEAD, &head);
	if (!pilot->started)
		*pilot = (struct autopilot){.started = true, .mirrored = head.y % 2};
	int row = pilot->mirrored ? board->height - 1 - head.y : head.y;
	enum direction onward = pilot->mirrored ? DIRECTION_UP : DIRECTION_DOWN;
	if (head.x == 0 && row > 0)
		return direction_opposite(onward);
	if (row % 2 == 0)
		return head.x < board->width - 1 ? DIRECTION_RIGHT : onward;
	return head.x > 1 || row == board->height - 1 ? DIRECTION_LEFT : onward;
}
