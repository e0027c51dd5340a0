/* A new record and its replay, on the model of a disk. */

#include <criterion/criterion.h>
#include <errno.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/replay_files.h"
#include "kmsnake/store/record_replay.h"
#include "model_disk.h"
#include "support/random_game.h"
#include "support/scratch.h"

static struct snapshot old, new;
static int old_best, new_best, at_least;
static struct state_file running, rebooted;
static struct state state;
static struct record_replay record;

static int make_snapshot(struct snapshot *snapshot, int above, struct random *random)
{
	static struct run run;
	do
		random_game_play(&run, RULES_CLASSIC, 30, random);
	while (game_score(&run.game) <= above);
	memset(&state, 0, sizeof state);
	records_count_game(&state.records, &run.game);
	snapshot->size = state_format(&state, &devices_evdev_names, snapshot->bytes);
	snapshot->replays[RULES_CLASSIC] = run.replay;
	return game_score(&run.game);
}

/* Returns the best score, and leaves its replay, checked, in `record`. */
static int load(struct state_file *file)
{
	static struct replay replays[RULES_COUNT];
	const struct score_table *table = &state.records.tables[RULES_CLASSIC];
	const char *source;
	if (state_file_load(file, &devices_evdev_names, &state, &source).status != STORAGE_FINE)
		return -1;
	replay_files_load(file, replays);
	for (record_replay_set(&record, &replays[RULES_CLASSIC]); record_replay_has_work(&record);)
		record_replay_work(&record, table);
	return score_table_best(table);
}

static void start(void)
{
	struct random random = {1};
	scratch_enter(); /* only the lock file is real */
	old_best = make_snapshot(&old, 1, &random);
	new_best = make_snapshot(&new, old_best, &random);
	state_file_init(&running, "state", &model_disk);
	state_file_init(&rebooted, "state", &model_disk);
	replay_files_save_with_state(&running, &old);
	model_cut_power(~0U, UNSYNCED_KEPT);
}

TestSuite(replay_files, .init = start, .fini = scratch_leave);

static bool has_replay_of(const struct snapshot *snapshot)
{
	const struct replay *wanted = &snapshot->replays[RULES_CLASSIC];
	return record.stage == REPLAY_READY && record.replay.seed == wanted->seed &&
	       record.replay.move_count == wanted->move_count;
}

static bool loads_a_score_and_no_wrong_replay(void)
{
	int best = load(&rebooted);
	if (best == old_best)
		return at_least == old_best && has_replay_of(&old);
	return best == new_best && (record.stage == REPLAY_NONE || has_replay_of(&new));
}

static void try_every_power_cut(void)
{
	/* Whatever happens to a replay from here on, the new score is safe. */
	if (!model.change_count && model_holds("state", new.bytes))
		at_least = new_best;
	model_try_every_power_cut(loads_a_score_and_no_wrong_replay);
}

/* Returns whether the fault was met. */
static bool survives(const struct model_disk *disk, enum model_fault fault, int operation)
{
	model = *disk;
	at_least = load(&running);
	model.operations = 0;
	model.fault = fault;
	model.faulty_operation = operation;
	model.error = -ENOSPC;
	model.after_change = try_every_power_cut;
	struct save_result result = replay_files_save_with_state(&running, &new);
	bool met_fault = fault != FAULT_NONE && model.operations > operation;
	cr_assert_eq(model.open_count, 0);
	cr_assert(result.state.status != STORAGE_FINE || at_least == new_best);

	model.fault = FAULT_NONE;
	model.after_change = NULL;
	bool has_failed = result.state.status || result.replays.status;
	cr_assert(has_failed || (load(&rebooted) == new_best && has_replay_of(&new)));
	replay_files_save_with_state(&running, &new);
	cr_assert(load(&rebooted) == new_best && has_replay_of(&new), "the next save mends it");
	return met_fault;
}

Test(replay_files, a_fault_or_a_power_cut_at_any_step_costs_no_score_and_shows_no_wrong_replay)
{
	cr_assert_geq(model_try_every_fault(survives), 20, "the replay's operations were reached");
}

Test(replay_files, a_save_that_changes_no_record_writes_no_replay)
{
	int files = model.file_count;
	replay_files_save_with_state(&running, &old);
	cr_assert_eq(model.file_count, files + 1, "the state alone");
}

Test(replay_files, a_replay_that_has_gone_is_deleted)
{
	cr_assert(model_has("state.replay-classic"));
	old.replays[RULES_CLASSIC].move_count = 0;
	cr_assert_eq(replay_files_save_with_state(&running, &old).replays.status, STORAGE_FINE);
	cr_assert_not(model_has("state.replay-classic"));
}
