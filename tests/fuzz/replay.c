#include <assert.h>
#include <string.h>

#include "fuzz/checks.h"
#include "kmsnake/store/record_replay.h"
#include "kmsnake/store/replay_format.h"

/* Against a table whose record is the replay's own end, so that the seek is reached too. */
static void check(const struct replay *replay)
{
	static struct record_replay record;
	static struct score_table table = {.count = 1};
	struct replay_cursor end = replay_start(replay);
	while (replay_step(replay, &end))
		continue;
	table.entries[0] = score_of_game(&end.game);
	for (record_replay_set(&record, replay); record_replay_has_work(&record);)
		record_replay_work(&record, &table);
	assert((record.stage == REPLAY_READY) == (end.move == replay->move_count));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct replay replay;
	static char again[REPLAY_FILE_SIZE_MAX];
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		if (!replay_parse(&replay, rules, (const char *)data, size))
			return 0;
		assert(replay_is_whole(&replay));
		assert(replay_format(&replay, again) == size && memcmp(again, data, size) == 0);
		check(&replay);
	}
	return 0;
}
