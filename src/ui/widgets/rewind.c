#include "ui/widgets/rewind.h"

#include <limits.h>

#include "ui/widgets/hints.h"

/* For each move, until a long one would pass the limit. */
#define REWIND_MOVE_MS 130
#define REWIND_MS_MOST 2000
#define TRAIL_MOVE_MS 50
#define TRAIL_MS_MOST 1200

/* What it costs for the caption to hide a cell, and to lie away from the board's edges. */
#define COST_OF_BODY 1
#define COST_OF_MIDDLE 100
#define COST_OF_TRAIL 200
#define COST_OF_HEAD 2000

bool rewind_has_arrow(const struct model *model, enum direction *way)
{
	const struct way_out *way_out = &model->current.way_out;
	*way = (enum direction)way_out->search.escape.moves[0];
	return way_out->result == SEARCH_FOUND && way_out->back == 0;
}

bool rewind_may_come(const struct model *model)
{
	const struct way_out *way_out = &model->current.way_out;
	return way_out->result == SEARCH_GOES_ON ||
	       (way_out->result == SEARCH_FOUND && way_out->back > 0);
}

bool rewind_has_begun(const struct model *model, int64_t shown_ms)
{
	const struct way_out *way_out = &model->current.way_out;
	return way_out->result == SEARCH_FOUND && way_out->back > 0 && shown_ms >= REWIND_AFTER_MS;
}

/* `moved` is in CELL_LENGTHs. A step is undone by showing less and less of it. */
static struct rect draw_going_back(const struct layout *layout, struct rect room,
				   const struct run *run, int moved)
{
	struct game game = history_position(&run->history, moved / CELL_LENGTH);
	return draw_posed(layout, room, &game,
			  &(struct pose){.lag = moved % CELL_LENGTH, .bulges = run->bulges});
}

static void lay_trail(struct scene_board *board, const struct escape_search *found, int moves)
{
	struct point at = found->from.snakes[0].head;
	for (int i = 0; i < moves; i++) {
		enum direction way = (enum direction)found->escape.moves[i];
		pose_trail(board, at, way);
		at = board_neighbour(&board->grid, at, way);
	}
}

static struct rect draw_rewind(const struct layout *layout, struct rect room,
			       const struct model *model, int64_t passed)
{
	const struct run *run = &model->current.run;
	const struct way_out *way_out = &model->current.way_out;
	int moves = way_out->search.escape.length;
	int rewind_ms = min_int(way_out->back * REWIND_MOVE_MS, REWIND_MS_MOST);
	int trail_ms = min_int(moves * TRAIL_MOVE_MS, TRAIL_MS_MOST);
	int ms = rewind_ms + trail_ms;
	if (model_is_smooth(model) && passed < ms) {
		ms = (int)passed;
		layout->scene->moving = true;
	}
	struct rect box =
		draw_going_back(layout, room, run,
				way_out->back * CELL_LENGTH * min_int(ms, rewind_ms) / rewind_ms);
	lay_trail(&layout->scene->board, &way_out->search, moves * (ms - rewind_ms) / trail_ms);
	return box;
}

struct rect rewind_draw_board(const struct layout *layout, struct rect room,
			      const struct model *model, int64_t shown_ms)
{
	if (rewind_has_begun(model, shown_ms))
		return draw_rewind(layout, room, model, shown_ms - REWIND_AFTER_MS);
	const struct run *run = &model->current.run;
	struct rect box = draw_run(layout, room, model, run);
	enum direction way;
	if (rewind_has_arrow(model, &way))
		pose_arrow(&layout->scene->board, run->game.snakes[0].head, way);
	return box;
}

/* The first of `count` rows. */
static int least_missed_rows(const struct escape_search *found, int count)
{
	const struct board *board = &found->from.board;
	int costs[BOARD_SIDE_MAX] = {0};
	for (int i = 0; i < board_cell_count(board); i++)
		costs[board_point(board, i).y] += board->cells[i] & CELL_SNAKE ? COST_OF_BODY : 0;
	struct point at = found->from.snakes[0].head;
	costs[at.y] += COST_OF_HEAD;
	for (int i = 0; i < found->escape.length; i++) {
		at = board_neighbour(board, at, (enum direction)found->escape.moves[i]);
		costs[at.y] += COST_OF_TRAIL;
	}
	int last = board->height - count;
	int best = 0;
	int least = INT_MAX;
	for (int first = last; first >= 0; first--) {
		int cost = first == 0 || first == last ? 0 : COST_OF_MIDDLE;
		for (int y = first; y < first + count; y++)
			cost += costs[y];
		if (cost < least) {
			least = cost;
			best = first;
		}
	}
	return best;
}

void rewind_draw_caption(const struct layout *layout, struct rect board, const struct model *model,
			 const char *above)
{
	const struct way_out *way_out = &model->current.way_out;
	struct phrase text = phrase_counting(layout->language,
					     way_out->back == 1 ? WORD_WAY_OUT_ONE : WORD_WAY_OUT,
					     way_out->back);
	int rows = way_out->search.from.board.height;
	int rim = layout_frame(layout);
	board = rect_inset(board, rim, rim);
	int width = board.w - (layout->cells ? 0 : layout->gap.x);
	enum text_size size =
		text_width(layout, text.text, TEXT_BODY) <= width ? TEXT_BODY : TEXT_SMALL;
	int top = above[0] ? layout_line(layout, TEXT_BODY) : 0;
	int height = min_int(top + paragraph_height(layout, width, text.text, size), board.h);
	int count = (height * rows + board.h - 1) / board.h;
	int first = least_missed_rows(&way_out->search, count);
	struct rect plate = {board.x, board.y + first * board.h / rows, board.w,
			     count * board.h / rows};
	draw_plate(layout, plate, COLOUR_PLATE, 0);
	plate = rect_centred(plate, width, height);
	if (top)
		draw_hint(layout, cut_top(&plate, top, 0), model, above);
	draw_paragraph(layout, plate, text.text, style_of(size, COLOUR_EMPHASIS));
}
