/* Every operation of a save fails in turn, and the power goes after every change to the disk. */

#include <criterion/criterion.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/state_file.h"
#include "model_disk.h"
#include "support/scratch.h"

#define GARBAGE "format = 1\ncred"

/* A state is known by its credits. */
enum version {
	NOTHING,
	OLDER,
	OLD,
	NEW,
	NEWEST,
	VERSION_COUNT,
};

static char texts[VERSION_COUNT][STATE_SIZE_MAX];
static struct state_file running, rebooted;
static enum version before, at_least;
static bool starts_damaged;

static void start(void)
{
	static struct state state;
	scratch_enter(); /* only the lock file is real */
	for (int version = 0; version < VERSION_COUNT; version++) {
		state.records.wallet.credits = version;
		state_format(&state, &devices_evdev_names, texts[version]);
	}
	state_file_init(&running, "state", &model_disk);
	state_file_init(&rebooted, "state", &model_disk);
}

TestSuite(power_cut, .init = start, .fini = scratch_leave);

/* Criterion's assertions are too slow to pass a hundred thousand times. */
#define require(condition)                                                                         \
	do {                                                                                       \
		if (!(condition))                                                                  \
			cr_assert_fail("%s, with fault %d at operation %d, %s links", #condition,  \
				       model.fault, model.faulty_operation,                        \
				       model.no_links ? "without" : "with");                       \
	} while (0)

static enum version load(struct state_file *file)
{
	static struct state state;
	const char *source;
	enum storage_status status =
		state_file_load(file, &devices_evdev_names, &state, &source).status;
	/* The previous copy is for a card that fails. A save never makes a damaged file. */
	require(status == STORAGE_FINE ||
		(starts_damaged && status == (before ? STORAGE_RECOVERED : STORAGE_DAMAGED)));
	/* A lost state never looks like a new machine. */
	require(!starts_damaged || status != STORAGE_FINE || state.records.wallet.credits);
	return (enum version)state.records.wallet.credits;
}

static enum storage_status save(enum version version)
{
	return state_file_save(&running, texts[version], strlen(texts[version])).status;
}

static bool loads_the_old_state_or_the_new(void)
{
	enum version loaded = load(&rebooted);
	return loaded == NEW || (loaded == before && at_least == before);
}

static void try_every_power_cut(void)
{
	model_try_every_power_cut(loads_the_old_state_or_the_new);
}

/* Returns false once the save has no operation of that number. */
static bool survives(const struct model_disk *disk, enum model_fault fault, int operation)
{
	model = *disk;
	require(load(&running) == before);
	at_least = before;
	model.operations = 0;
	model.missed_previous = false;
	model.fault = fault;
	model.faulty_operation = operation;
	model.error = operation % 2 ? -EIO : -ENOSPC;
	model.after_change = try_every_power_cut;
	enum storage_status status = save(NEW);
	bool met_fault = fault != FAULT_NONE && model.operations > operation;
	require(model.open_count == 0);
	/* Only a look at the previous copy may fail unreported. */
	if (met_fault && !model.missed_previous)
		require(status == (operation % 2 ? STORAGE_FAILING : STORAGE_FULL));
	require(met_fault || status == STORAGE_FINE);
	if (status == STORAGE_FINE)
		at_least = NEW;
	try_every_power_cut();

	model.fault = FAULT_NONE;
	model.after_change = NULL;
	require(save(NEWEST) == STORAGE_FINE);
	model_cut_power(0, UNSYNCED_LOST);
	require(load(&rebooted) == NEWEST);
	require(!starts_damaged || model_holds("state.damaged-1", GARBAGE));
	return met_fault;
}

static void try_every_fault(enum version version)
{
	before = version;
	cr_assert_geq(model_try_every_fault(survives), 9,
		      "even the first save has nine operations");
}

Test(power_cut, during_the_first_save)
{
	try_every_fault(NOTHING);
}

Test(power_cut, during_a_later_save)
{
	model_put("state", texts[OLD]);
	model_put("state.previous", texts[OLDER]);
	try_every_fault(OLD);
}

Test(power_cut, during_the_save_after_another_power_cut)
{
	model_put("state.previous", texts[OLD]);
	model_put("state.new", GARBAGE);
	try_every_fault(OLD);
}

Test(power_cut, while_a_damaged_file_is_replaced)
{
	starts_damaged = true;
	model_put("state", GARBAGE);
	model_put("state.previous", texts[OLD]);
	try_every_fault(OLD);
}

Test(power_cut, while_a_lost_state_is_replaced)
{
	starts_damaged = true;
	model_put("state", GARBAGE);
	try_every_fault(NOTHING);
}
