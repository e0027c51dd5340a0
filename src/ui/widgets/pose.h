#ifndef KMSNAKE_UI_WIDGETS_POSE_H
#define KMSNAKE_UI_WIDGETS_POSE_H

/* From a game to what a scene shows of it. */

#include "kmsnake/gfx/scene_board.h"
#include "kmsnake/model/model.h"

#define POSE_WAVE_CELLS 120

/* How far each effect has come. All zero is a board at rest. */
struct pose {
	int lag;          /* how much of the last step is still to be seen, up to CELL_LENGTH */
	int recoil;       /* how far a crashed head is thrown back, in the same unit */
	int apple_unripe; /* hundredths of its size that the apple has yet to grow */
	int mark_unripe;  /* and the mark of a crash */
	int wave;         /* cells from the head to the front of a win's wave */
	bool is_wide_eyed;
	bool is_crowned;
	bool is_waiting; /* arrows show the ways that it may go */
	struct meal {
		int crumbs, points; /* hundredths of their flight; 0 while they are not seen */
		struct point cell;
		enum direction heading;
	} meal;
	const bool *bulges; /* one for each cell, or NULL */
};

/* Every effect is a function of the clock. Sets `is_moving` while any is under way. */
struct pose pose_of_run(const struct model *model, const struct run *run, bool *is_moving);

void pose_board(struct scene_board *board, const struct game *game, const struct pose *pose);

/* These add to a board that has been posed. A trail is laid a move at a time. */
void pose_trail(struct scene_board *board, struct point from, enum direction way);
void pose_tick(struct scene_board *board, struct point cell);

/* On the cell that a step that way would enter, or on the frame. */
void pose_cross(struct scene_board *board, const struct game *game, enum direction way);

#endif
