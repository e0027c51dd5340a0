#include "ui/widgets/rewind.h"

#include <limits.h>
#include <stdlib.h>

#include "ui/widgets/hints.h"

/* For each move, until a long one would pass the limit. */
#define REWIND_MOVE_MS 130
#define REWIND_MS_MOST 2000
#define DRIVE_MOVE_MS 230
#define DRIVE_MS_MOST 6000
#define RETURN_MOVE_MS 70
#define RETURN_MS_MOST 1200

#define AT_FORK_MS 900
#define AT_TICK_MS 1100
#define LAPS_MS MINUTE_MS /* then it rests at the fork, and the loop can sleep */
#define CHANGE_MS_LEAST 50

/* What it costs for the caption to hide a cell, and to lie away from the board's edges. */
#define COST_OF_BODY 1
#define COST_OF_MIDDLE 100
#define COST_OF_TRAIL 200
#define COST_OF_HEAD 2000

/* One stretch of the show. A place counts moves from the fork: above 0 along the drive, and below 0
 * along the game that was played. */
struct leg {
	int from, to;
	int ms; /* 0: it never ends */
	int passed;
};

static struct leg leg_at(const struct way_out *way_out, int64_t passed)
{
	int moves = way_out->drive.length;
	int rewind_ms = min_int(way_out->back * REWIND_MOVE_MS, REWIND_MS_MOST);
	if (passed < rewind_ms)
		return (struct leg){-way_out->back, 0, rewind_ms, (int)passed};
	const struct leg lap[] = {
		{0, 0, .ms = AT_FORK_MS},
		{0, moves, .ms = min_int(moves * DRIVE_MOVE_MS, DRIVE_MS_MOST)},
		{moves, moves, .ms = AT_TICK_MS},
		{moves, 0, .ms = min_int(moves * RETURN_MOVE_MS, RETURN_MS_MOST)},
	};
	int lap_ms = lap[0].ms + lap[1].ms + lap[2].ms + lap[3].ms;
	passed -= rewind_ms;
	if (passed / lap_ms >= LAPS_MS / lap_ms)
		return (struct leg){0};
	const struct leg *leg = lap;
	for (passed %= lap_ms; passed >= leg->ms; leg++)
		passed -= leg->ms;
	return (struct leg){leg->from, leg->to, leg->ms, (int)passed};
}

bool rewind_has_begun(const struct model *model, int64_t shown_ms)
{
	return model->current.way_out.result == SEARCH_FOUND && shown_ms >= REWIND_AFTER_MS;
}

int64_t rewind_next_change(const struct model *model, int64_t shown_ms)
{
	const struct way_out *way_out = &model->current.way_out;
	if (way_out->result == SEARCH_FAILED)
		return 0;
	if (!rewind_has_begun(model, shown_ms))
		return shown_ms < REWIND_AFTER_MS ? REWIND_AFTER_MS - shown_ms : CHANGE_MS_LEAST;
	struct leg leg = leg_at(way_out, shown_ms - REWIND_AFTER_MS);
	if (!leg.ms)
		return 0;
	int moves = max_int(1, abs(leg.to - leg.from));
	int next = ((leg.passed * moves / leg.ms + 1) * leg.ms + moves - 1) / moves;
	return min_int(max_int(next - leg.passed, CHANGE_MS_LEAST), leg.ms - leg.passed);
}

/* `moved` is in CELL_LENGTHs. A step is undone by showing less and less of it. */
static struct rect draw_going_back(const struct layout *layout, struct rect room,
				   const struct run *run, int moved)
{
	struct game game = history_position(&run->history, moved / CELL_LENGTH);
	return draw_posed(layout, room, &game,
			  &(struct pose){.lag = moved % CELL_LENGTH, .bulges = run->bulges});
}

static struct rect draw_drive(const struct layout *layout, struct rect room,
			      const struct current_game *current, int moved)
{
	const struct way_out *way_out = &current->way_out;
	const uint8_t *moves = way_out->drive.moves;
	int steps = (moved + CELL_LENGTH - 1) / CELL_LENGTH;
	struct game game = way_out->search.from;
	for (int i = 0; i < steps; i++)
		game = game_step(game_turn(game, 0, (enum direction)moves[i]));
	struct rect box =
		draw_posed(layout, room, &game, &(struct pose){.lag = steps * CELL_LENGTH - moved});

	struct scene_board *board = &layout->scene->board;
	struct point at = game.snakes[0].head;
	for (int i = steps; i < way_out->drive.length; i++) {
		pose_trail(board, at, (enum direction)moves[i]);
		at = board_neighbour(&game.board, at, (enum direction)moves[i]);
	}
	pose_tick(board, at);
	enum direction made = history_move(&current->run.history, way_out->back);
	if (made != moves[0])
		pose_cross(board, &way_out->search.from, made);
	return box;
}

struct rect rewind_draw_board(const struct layout *layout, struct rect room,
			      const struct model *model, int64_t shown_ms)
{
	const struct current_game *current = &model->current;
	if (!rewind_has_begun(model, shown_ms))
		return draw_run(layout, room, model, &current->run);
	struct leg leg = leg_at(&current->way_out, shown_ms - REWIND_AFTER_MS);
	int gone = leg.ms ? (leg.to - leg.from) * CELL_LENGTH * leg.passed / leg.ms : 0;
	if (model_is_smooth(model))
		layout->scene->moving = leg.from != leg.to;
	else
		gone -= gone % CELL_LENGTH;
	int place = leg.from * CELL_LENGTH + gone;
	return place < 0 ? draw_going_back(layout, room, &current->run,
					   current->way_out.back * CELL_LENGTH + place)
			 : draw_drive(layout, room, current, place);
}

/* The first of `count` rows. */
static int least_missed_rows(const struct way_out *way_out, int count)
{
	const struct escape_search *found = &way_out->search;
	const struct board *board = &found->from.board;
	int costs[BOARD_SIDE_MAX] = {0};
	for (int i = 0; i < board_cell_count(board); i++)
		costs[board_point(board, i).y] += board->cells[i] & CELL_SNAKE ? COST_OF_BODY : 0;
	struct point at = found->from.snakes[0].head;
	for (int y = max_int(0, at.y - 1); y <= min_int(at.y + 1, board->height - 1); y++)
		costs[y] += COST_OF_HEAD; /* and of the cross beside it */
	for (int i = 0; i < way_out->drive.length; i++) {
		at = board_neighbour(board, at, (enum direction)way_out->drive.moves[i]);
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
			 const char *above, const char *praise)
{
	const struct way_out *way_out = &model->current.way_out;
	static const enum word words[] = {WORD_WAY_OUT_LAST, WORD_WAY_OUT_ONE, WORD_WAY_OUT};
	struct phrase text =
		phrase_counting(layout->language, words[min_int(way_out->back, 2)], way_out->back);
	int rows = way_out->search.from.board.height;
	int rim = layout_frame(layout);
	board = rect_inset(board, rim, rim);
	int width = board.w - (layout->cells ? 0 : layout->gap.x);
	enum text_size size =
		text_width(layout, text.text, TEXT_BODY) <= width ? TEXT_BODY : TEXT_SMALL;
	int top = above[0] ? layout_line(layout, TEXT_BODY) : 0;
	int middle = paragraph_height(layout, width, praise, TEXT_SMALL);
	int height =
		min_int(top + middle + paragraph_height(layout, width, text.text, size), board.h);
	int count = (height * rows + board.h - 1) / board.h;
	int first = least_missed_rows(way_out, count);
	struct rect plate = {board.x, board.y + first * board.h / rows, board.w,
			     count * board.h / rows};
	draw_plate(layout, plate, COLOUR_PAGE, 0);
	plate = rect_centred(plate, width, height);
	if (top)
		draw_hint(layout, cut_top(&plate, top, 0), model, above);
	draw_paragraph(layout, cut_top(&plate, middle, 0), praise,
		       style_of(TEXT_SMALL, COLOUR_EMPHASIS));
	draw_paragraph(layout, plate, text.text, style_of(size, COLOUR_TEXT));
}
