/* The saver between the real core and a disk whose fsync waits for the test. */

#include <criterion/criterion.h>
#include <errno.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/app_state.h"
#include "kmsnake/platform/saver.h"
#include "support/scratch.h"

#define PATIENCE_MS (60 * SECOND_MS)

static struct startup startup;
static struct app app;
static struct loop loop;
static struct saver *saver;
static int64_t now; /* the core's clock, which the test winds */

static sem_t sync_may_end;
static atomic_int syncs, sync_error;

static int gated_sync(int fd)
{
	(void)fd;
	syncs++;
	sem_wait(&sync_may_end);
	return sync_error;
}

static int skip_directory(const char *path)
{
	(void)path;
	return 0;
}

static void start(void)
{
	scratch_enter();
	dup2(open("log", O_WRONLY | O_CREAT, 0644), STDERR_FILENO);
	sem_init(&sync_may_end, 0, 0);
}

TestSuite(saver, .init = start, .fini = scratch_leave);

static void saved(void *self, int64_t at, unsigned number, enum storage_status status)
{
	app_saved(self, at, number, status);
}

static void collect(void)
{
	static struct app_effects effects;
	app_take_effects(&app, &effects);
	if (effects.snapshot.size)
		saver_submit(saver, &effects.snapshot);
}

static enum storage_status begin(const char *path)
{
	static struct disk disk;
	static struct device_description coin_door = {.name = "coin door"};
	const char *const sets[] = {"keys=cabinet", "coins_per_game=1", "attract_after=0"};
	startup_load(&startup, &(struct startup_request){"/dev/null", path, sets, COUNT_OF(sets),
							 .system = false});
	disk = real_disk;
	disk.sync = gated_sync;
	disk.sync_directory = skip_directory;
	startup.disk = &disk;

	struct app_startup beginning = {
		.settings = &startup.settings, .records = &startup.records, .names = startup.names};
	saver = saver_open(&startup, &beginning.storage);
	memset(&app, 0, sizeof app);
	app_init(&app, &beginning);
	saver_start(saver, &loop, (struct saver_listener){&app, saved});
	device_add_key(&coin_door, KEY_5);
	app_device_event(&app, &(struct device_event){.kind = DEVICE_EVENT_ADDED,
						      .device = 1,
						      .description = &coin_door});
	return beginning.storage;
}

static void turn_loop(int64_t core_ms)
{
	now += core_ms;
	loop_wait(&loop, clock_now() + 1);
	app_wake(&app, now);
	loop_dispatch(&loop, now);
	app_advance(&app, now);
	collect();
}

static void insert_coin(void)
{
	for (int down = 1; down >= 0; down--) {
		app_device_event(&app, &(struct device_event){now, DEVICE_EVENT_KEY, 1, KEY_5, down,
							      .description = NULL});
		turn_loop(500);
	}
}

#define turn_until(condition)                                                                      \
	for (int64_t end = clock_now() + PATIENCE_MS; !(condition); turn_loop(500))                \
	cr_assert(clock_now() < end, "waited for " #condition "; the log:\n%s", file_text("log"))

static void allow_syncs(int count)
{
	while (count--)
		sem_post(&sync_may_end);
}

static void finish(int64_t limit_ms)
{
	app_stop(&app, now);
	collect();
	saver_finish(saver, limit_ms);
}

static int count_in_log(const char *text)
{
	int count = 0;
	for (const char *at = file_text("log"); (at = strstr(at, text)); at++)
		count++;
	return count;
}

Test(saver, the_loop_turns_during_a_stall_and_only_the_newest_state_follows_it)
{
	begin("state");
	insert_coin();
	turn_until(syncs == 1);
	for (int i = 0; i < 5; i++)
		insert_coin();
	cr_assert_not(file_exists("state"));
	allow_syncs(9);
	finish(PATIENCE_MS);
	cr_assert_eq(syncs, 2);
	assert_contains(file_text("state"), "\ncredits = 6\n");
	assert_contains(file_text("state.previous"), "\ncredits = 1\n");
}

Test(saver, exit_gives_up_on_a_disk_that_never_answers)
{
	begin("state");
	insert_coin();
	turn_until(syncs == 1);
	finish(10);
	assert_contains(file_text("log"), "gave up waiting for the disk");
}

Test(saver, a_full_disk_is_told_of_once_and_tried_until_it_has_room)
{
	sync_error = -ENOSPC;
	allow_syncs(1000);
	begin("state");
	insert_coin();
	turn_until(syncs >= 3);
	sync_error = 0;
	turn_until(count_in_log("works again"));
	assert_contains(file_text("state"), "\ncredits = 1\n");
	finish(PATIENCE_MS);
	cr_assert_eq(count_in_log("cannot save state: No space left on device"), 1);
}

Test(saver, a_damaged_file_in_a_read_only_directory_is_set_aside_once_that_is_possible)
{
	scratch_drop_root();
	mkdir("a", 0700);
	file_write("a/state", "garbage");
	chmod("a", 0500);
	allow_syncs(1000);
	cr_assert_eq(begin("a/state"), STORAGE_READ_ONLY);
	assert_contains(file_text("log"), "a/state is damaged");
	insert_coin();
	chmod("a", 0700);
	turn_until(count_in_log("works again"));
	finish(PATIENCE_MS);
	cr_assert_eq(count_in_log("cannot save a/state: Permission denied"), 1);
	cr_assert_str_eq(file_text("a/state.damaged-1"), "garbage");
	assert_contains(file_text("a/state"), "\ncredits = 1\n");
}

Test(saver, a_second_instance_loads_the_state_and_never_writes_it)
{
	static struct state_file first;
	file_write("state", file_text("samples/state/format-1"));
	state_file_init(&first, "state", &real_disk);
	state_file_lock(&first);
	cr_assert_eq(begin("state"), STORAGE_IN_USE);
	cr_assert_eq(startup.records.wallet.credits, 3);
	state_file_finish(&first);
	insert_coin();
	finish(PATIENCE_MS);
	cr_assert_eq(syncs, 0);
	cr_assert_eq(count_in_log("in use by another kmsnake"), 1);
}

Test(saver, a_replay_that_cannot_be_saved_is_told_of_once_and_the_state_is_saved)
{
	mkdir("state.replay-classic", 0700);
	allow_syncs(1000);
	begin("state");
	insert_coin();
	turn_until(count_in_log("cannot save state.replay-classic: Is a directory"));
	cr_assert(storage_saves(app.model.storage));
	insert_coin();
	finish(PATIENCE_MS);
	cr_assert_eq(count_in_log("cannot save"), 1);
	assert_contains(file_text("state"), "\ncredits = 2\n");
}

static int pin(void)
{
	return settings_number(&startup.settings, SETTING_OPERATOR_PIN);
}

Test(saver, the_state_of_a_new_card_is_whole_and_lets_a_pin_be_chosen)
{
	file_write("state", file_text("samples/../../packaging/image/state"));
	setenv("KMSNAKE_DISK", "", 1);
	cr_assert_eq(begin("state"), STORAGE_FINE);
	cr_assert_eq(pin(), PIN_UNSET);
	cr_assert_str_eq(startup.state_source, "state");
	allow_syncs(1000);
	finish(PATIENCE_MS);
}

Test(saver, a_repair_that_kept_the_state_is_told_of_and_loses_nothing)
{
	file_write("state", file_text("samples/state/format-1"));
	setenv("KMSNAKE_DISK", "repaired", 1);
	cr_assert_eq(begin("state"), STORAGE_REPAIRED);
	cr_assert_neq(pin(), PIN_LOST);
	cr_assert_eq(startup.records.wallet.credits, 3);
	allow_syncs(1000);
	finish(PATIENCE_MS);
}

Test(saver, a_lost_partition_is_a_lost_pin_and_saving_goes_on)
{
	file_write("state", "");
	setenv("KMSNAKE_DISK", "lost", 1);
	cr_assert_eq(begin("state"), STORAGE_LOST);
	allow_syncs(1000);
	insert_coin();
	finish(PATIENCE_MS);
	assert_contains(file_text("state"), "\noperator_pin = lost\n");
	assert_contains(file_text("state"), "\ncredits = 1\n");
}

Test(saver, a_missing_partition_is_a_lost_pin_and_nothing_is_written)
{
	setenv("KMSNAKE_DISK", "missing", 1);
	cr_assert_eq(begin("state"), STORAGE_NO_PARTITION);
	cr_assert_eq(pin(), PIN_UNREADABLE);
	insert_coin();
	finish(PATIENCE_MS);
	cr_assert_eq(syncs, 0);
	cr_assert_not(file_exists("state.lock"));
}
