#include <criterion/criterion.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/state_file.h"
#include "support/scratch.h"
#include "support/state_text.h"

#define NEWER "format = 3\nanything\n"

static struct state_file file;
static struct state state;
static struct diagnosis diagnosis;
static struct disk disk;
static char synced_directories[256];

static int skip_sync(int fd)
{
	(void)fd;
	return 0;
}

static int note_directory(const char *path)
{
	size_t length = strlen(synced_directories);
	snprintf(synced_directories + length, sizeof(synced_directories) - length, "%s ", path);
	return 0;
}

/* Real files, but a busy machine's fsync would take most of the time. */
static void start(void)
{
	scratch_enter();
	disk = real_disk;
	disk.sync = skip_sync;
	disk.sync_directory = note_directory;
	file.lock_fd = -1;
}

TestSuite(state_file, .init = start, .fini = scratch_leave);

/* As a new run does. */
static enum storage_status load(const char *path)
{
	const char *source;
	state_file_finish(&file);
	diagnosis = state_file_init(&file, path, &disk);
	if (diagnosis.status == STORAGE_FINE)
		diagnosis = state_file_load(&file, &devices_evdev_names, &state, &source);
	return diagnosis.status;
}

static const char *text_with(int credits)
{
	static char text[STATE_SIZE_MAX];
	state.records.wallet.credits = credits;
	state_format(&state, &devices_evdev_names, text);
	return text;
}

static enum storage_status save(int credits)
{
	const char *text = text_with(credits);
	diagnosis = state_file_save(&file, text, strlen(text));
	return diagnosis.status;
}

static void assert_loads(const char *path, enum storage_status status, int credits)
{
	cr_assert_eq(load(path), status, "%s", diagnosis.cause);
	cr_assert_eq(state.records.wallet.credits, credits);
}

Test(state_file, the_first_save_makes_its_directories_and_syncs_each)
{
	assert_loads("a/b/state", STORAGE_FINE, 0);
	cr_assert_not(file_exists("a"));
	state_file_lock(&file);
	cr_assert_str_empty(synced_directories, "the first frame would wait for this");
	cr_assert(save(1) == STORAGE_FINE && save(2) == STORAGE_FINE);
	cr_assert_str_eq(synced_directories, "a/b a . a/b ");
	assert_loads("a/b/state", STORAGE_FINE, 2);
	cr_assert_str_eq(file_text("a/b/state.previous"), text_with(1));
	cr_assert_not(file_exists("a/b/state.new"));
}

Test(state_file, a_damaged_file_is_kept_and_the_previous_copy_used)
{
	file_write("state", "garbage");
	file_write("state.previous", text_with(4));
	char previous[512];
	snprintf(previous, sizeof(previous), "%s", text_with(4));
	file_write("state.damaged-1", "earlier garbage");
	assert_loads("state", STORAGE_RECOVERED, 4);
	assert_contains(diagnosis.cause, "state is damaged; using the previous copy");
	cr_assert_eq(save(5), STORAGE_FINE);
	cr_assert_str_eq(file_text("state.damaged-1"), "earlier garbage");
	cr_assert_str_eq(file_text("state.damaged-2"), "garbage");
	cr_assert_str_eq(file_text("state.previous"), previous);
	assert_loads("state", STORAGE_FINE, 5);
}

Test(state_file, with_two_damaged_copies_it_starts_afresh_and_keeps_both)
{
	file_write("state", "");
	file_write("state.previous", "garbage");
	assert_loads("state", STORAGE_DAMAGED, 0);
	assert_contains(diagnosis.cause, "it is empty");
	cr_assert(save(1) == STORAGE_FINE && save(2) == STORAGE_FINE);
	cr_assert_str_empty(file_text("state.damaged-1"));
	cr_assert_str_eq(file_text("state.damaged-2"), "garbage");
}

static int pin_state(void)
{
	return state.settings.values[SETTING_OPERATOR_PIN].number;
}

static int refuse_sync(int fd)
{
	(void)fd;
	return -ENOSPC;
}

static int refuse_new_name(const char *from, const char *to)
{
	return strcmp(to, "state") == 0 ? -EIO : real_disk.rename(from, to);
}

static int keep_file(const char *path)
{
	(void)path;
	return 0;
}

Test(state_file, a_lost_pin_stays_lost_wherever_the_first_save_stops)
{
	file_write("state", "garbage");
	load("state");
	disk.sync = refuse_sync;
	cr_assert_eq(save(1), STORAGE_FULL);
	cr_assert(load("state") == STORAGE_DAMAGED && pin_state() == PIN_LOST);

	/* As a power cut before the last rename leaves it. */
	disk.sync = skip_sync;
	disk.rename = refuse_new_name;
	disk.remove = keep_file;
	cr_assert(save(1) == STORAGE_FAILING && save(1) == STORAGE_FAILING);
	cr_assert_not(file_exists("state.damaged-3"), "a run sets a file aside once");
	cr_assert(load("state") == STORAGE_DAMAGED && pin_state() == PIN_LOST);

	disk = real_disk;
	cr_assert_eq(save(1), STORAGE_FINE);
	cr_assert(load("state") == STORAGE_FINE && pin_state() == PIN_LOST);

	/* Starting afresh makes a new machine, whatever was set aside. */
	cr_assert(unlink("state") == 0 && file_exists("state.damaged-1"));
	cr_assert(load("state") == STORAGE_FINE && pin_state() == PIN_UNSET);
}

Test(state_file, a_previous_copy_unlocks_the_menu_only_if_it_has_a_pin)
{
	scratch_drop_root();
	file_write("state", "garbage");
	file_write("state.previous", text_with(4));
	cr_assert(load("state") == STORAGE_RECOVERED && pin_state() == PIN_LOST);
	chmod("state", 0);
	cr_assert(load("state") == STORAGE_UNREADABLE && pin_state() == PIN_UNREADABLE);
	chmod("state", 0600);
	chmod("state.previous", 0);
	cr_assert(load("state") == STORAGE_UNREADABLE && pin_state() == PIN_UNREADABLE);

	chmod("state.previous", 0600);
	state.settings.values[SETTING_OPERATOR_PIN] =
		(struct setting_value){.number = PIN_SET, .text = "7319"};
	file_write("state.previous", text_with(4));
	cr_assert(load("state") == STORAGE_RECOVERED && pin_state() == PIN_SET);
}

Test(state_file, a_newer_file_is_left_alone_and_locks_the_menu)
{
	file_write("state", NEWER);
	file_write("state.previous", text_with(4));
	assert_loads("state", STORAGE_NEWER, 0);
	cr_assert_eq(state.settings.values[SETTING_OPERATOR_PIN].number, PIN_UNREADABLE);
	cr_assert_eq(save(1), STORAGE_NEWER);
	cr_assert_str_eq(file_text("state"), NEWER);
}

Test(state_file, a_second_instance_cannot_save_until_the_first_ends)
{
	static struct state_file first;
	state_file_init(&first, "state", &disk);
	cr_assert_eq(state_file_lock(&first).status, STORAGE_FINE);
	load("state");
	cr_assert_eq(save(1), STORAGE_IN_USE);
	cr_assert_not(file_exists("state"));
	state_file_finish(&first);
	cr_assert_eq(save(1), STORAGE_FINE);
}

Test(state_file, a_state_that_was_never_loaded_is_never_replaced)
{
	load("state");
	cr_assert_eq(save(1), STORAGE_FINE);
	file_write("state", text_with(77));
	cr_assert_eq(save(2), STORAGE_IN_USE);
	assert_contains(diagnosis.cause, "start the game again");
	assert_loads("state", STORAGE_FINE, 77);
}

Test(state_file, a_directory_that_is_taken_away_is_made_again)
{
	load("a/state");
	cr_assert(save(1) == STORAGE_FINE && rename("a", "gone") == 0);
	cr_assert_eq(save(2), STORAGE_FINE);
	cr_assert(file_exists("a/state.lock"));
	assert_loads("a/state", STORAGE_FINE, 2);
}

Test(state_file, a_read_only_directory_loads_and_saves_once_it_is_mended)
{
	scratch_drop_root();
	mkdir("a", 0700);
	file_write("a/state", text_with(3));
	chmod("a", 0500);
	assert_loads("a/state", STORAGE_FINE, 3);
	cr_assert_eq(state_file_forecast(&file, true).status, STORAGE_READ_ONLY);
	cr_assert_eq(save(4), STORAGE_READ_ONLY);
	cr_assert_str_eq(diagnosis.cause, "cannot save a/state: Permission denied");
	assert_contains(diagnosis.fix, "chmod");
	cr_assert_str_eq(file_text("a/state"), text_with(3));
	chmod("a", 0700);
	cr_assert_eq(save(4), STORAGE_FINE);
	assert_loads("a/state", STORAGE_FINE, 4);
}

Test(state_file, a_file_that_cannot_be_read_is_not_taken_for_damaged)
{
	scratch_drop_root();
	file_write("state", text_with(3));
	chmod("state", 0);
	assert_loads("state", STORAGE_UNREADABLE, 0);
	assert_contains(diagnosis.fix, "chmod u+rwX state;");
	cr_assert_neq(save(1), STORAGE_FINE);
	assert_contains(diagnosis.fix, "chmod u+rwX state;");
	chmod("state", 0600);
	assert_loads("state", STORAGE_FINE, 3);
}

Test(state_file, a_symbolic_link_stays_one)
{
	cr_assert(mkdir("a", 0700) == 0 && symlink("../b/kept", "a/state") == 0);
	load("a/state");
	cr_assert(save(1) == STORAGE_FINE && save(2) == STORAGE_FINE);
	cr_assert_str_eq(file_text("b/kept"), text_with(2));
}

Test(state_file, only_a_plain_file_will_do)
{
	static char too_long[PATH_MAX + 9];
	memset(too_long, 'a', sizeof(too_long) - 1);
	cr_assert(mkfifo("pipe", 0600) == 0 && symlink("loop", "loop") == 0);
	const char *const paths[] = {"", ".", "new/", "pipe", "loop", too_long};
	for (int i = 0; i < COUNT_OF(paths); i++) {
		cr_assert_eq(load(paths[i]), STORAGE_UNREADABLE, "%s", paths[i]);
		cr_assert(*diagnosis.cause && *diagnosis.fix);
	}
}

Test(state_file, only_a_file_with_a_pin_is_private)
{
	struct stat status;
	umask(022);
	load("state");
	cr_assert(save(1) == STORAGE_FINE && stat("state", &status) == 0);
	cr_assert_eq(status.st_mode & 0777, 0644);
	state.settings.is_set[SETTING_OPERATOR_PIN] = true;
	state.settings.values[SETTING_OPERATOR_PIN] =
		(struct setting_value){.number = PIN_SET, .text = "7319"};
	cr_assert(save(1) == STORAGE_FINE && stat("state", &status) == 0);
	cr_assert_eq(status.st_mode & 0777, 0600);
}

Test(state_file, a_state_of_each_released_format_opens_whole_and_is_saved_whole)
{
	static const char *const samples[] = {"samples/state/format-1", "samples/state/format-2"};
	for (int i = 0; i < COUNT_OF(samples); i++) {
		file_write("state", file_text(samples[i]));
		assert_loads("state", STORAGE_FINE, 3);
		static struct state before;
		before = state;
		cr_assert_eq(save(3), STORAGE_FINE);
		assert_loads("state", STORAGE_FINE, 3);
		cr_assert_arr_eq(&state, &before, sizeof state);
		cr_assert(records_coins_ever(&state.records) == 87 && !state.records.unguarded_ms);
	}
}

Test(state_file, a_file_with_too_much_to_carry_is_left_alone_and_locks_the_menu)
{
	static char text[2 * UNKNOWN_SIZE];
	state_text_seal(text, (size_t)snprintf(text, sizeof(text), "format = 2\nx = %0*d\n",
					       UNKNOWN_SIZE, 0));
	file_write("state", text);
	assert_loads("state", STORAGE_NEWER, 0);
	assert_contains(diagnosis.cause, "state was written by a newer version");
	cr_assert_eq(state.settings.values[SETTING_OPERATOR_PIN].number, PIN_UNREADABLE);
	cr_assert_neq(save(1), STORAGE_FINE);
	cr_assert_str_eq(file_text("state"), text);
}
