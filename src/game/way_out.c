#include "kmsnake/game/way_out.h"

#define WORK_OF_SLICE 10000
#define WORK_OF_POSITION (2 * HISTORY_HALF * ESCAPE_WORK_OF_STEP)

static void go_back_to(struct way_out *way_out, const struct history *history, int back)
{
	way_out->back = back;
	way_out->result = back <= history_reach(history) ? SEARCH_GOES_ON : SEARCH_FAILED;
	if (way_out->result == SEARCH_FAILED)
		return;
	struct game position = history_position(history, back);
	escape_search_init(&way_out->search, &position);
}

void way_out_begin(struct way_out *way_out, const struct history *history)
{
	go_back_to(way_out, history, 0);
}

void way_out_search(struct way_out *way_out, const struct history *history)
{
	for (int work = 0; work < WORK_OF_SLICE && way_out->result == SEARCH_GOES_ON;) {
		way_out->result = escape_search_step(&way_out->search, &work);
		if (way_out->result == SEARCH_FAILED) {
			go_back_to(way_out, history, way_out->back + 1);
			work += WORK_OF_POSITION;
		}
	}
}
