/* What a backup holds, and what is left of an earlier one when writing fails. */

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/backup_files.h"
#include "support/scratch.h"

#define ID "KQXWBCDF"
#define OWN "stick/kmsnake/snake-" ID
#define ROW_END "," ID "," KMSNAKE_VERSION ",2,3,4,9,6\r\n"

static struct startup startup;
static struct backup_source source;
static struct backup backup;
static struct backup_destination destination;
static struct disk disk;
static int operations_left = -1;

/* Once the stick is out, everything fails. */
static bool is_pulled_out(void)
{
	operations_left -= operations_left > 0;
	return operations_left == 0;
}

static ssize_t write_until_pulled(int fd, const char *bytes, size_t size)
{
	return is_pulled_out() ? -EIO : real_disk.write(fd, bytes, size);
}

static int rename_until_pulled(const char *from, const char *to)
{
	return is_pulled_out() ? -EIO : real_disk.rename(from, to);
}

static int remove_until_pulled(const char *path)
{
	return is_pulled_out() ? -EIO : real_disk.remove(path);
}

static int skip_sync(int fd)
{
	(void)fd;
	return 0;
}

static int skip_directory(const char *path)
{
	(void)path;
	return 0;
}

static void configure(const char *file)
{
	file_write("kmsnake.conf", file);
	startup_load(&startup, &(struct startup_request){.config_path = "./kmsnake.conf"});
	startup.disk = &disk;
	source.settings = startup.settings;
	source.faults = startup.config_faults;
}

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	disk = real_disk;
	disk.write = write_until_pulled;
	disk.rename = rename_until_pulled;
	disk.remove = remove_until_pulled;
	disk.sync = skip_sync;
	disk.sync_directory = skip_directory;
	source.records = (struct records){.id = ID,
					  .books = {.games = 3,
						    .coins = 4,
						    .switched_on_ms = 2 * HOUR_MS,
						    .service_credits = 6},
					  .earlier_coins = 5};
	configure("");
}

TestSuite(backup, .init = start, .fini = scratch_leave);

static int save(bool is_replaced)
{
	destination = (struct backup_destination){.directory = "stick", .is_replaced = is_replaced};
	return backup_files_write(&destination, &source, &startup);
}

Test(backup, a_directory_is_named_safely_whatever_the_machine_is_called)
{
	static const char *const cases[][2] = {
		{"name = Joe’s Bar #1", "Joes-Bar-1-" ID},
		{"name = ../a/b:*?.", "a-b-" ID},
		{"name = 뱀 가게", "snake-" ID},
		{"name = CON", "CON-" ID},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		configure(cases[i][0]);
		cr_assert_eq(save(false), 0);
		cr_expect_str_eq(destination.name, cases[i][1]);
	}
}

Test(backup, each_one_adds_a_row_in_which_the_name_stays_text)
{
	static const char *const names[] = {"뱀 가게", "=1+1", "+1",        "-1",
					    "@a",      "1/2",  "A \"b\", c"};
	for (int i = 0; i < COUNT_OF(names); i++) {
		char line[64];
		snprintf(line, sizeof line, "name = %s", names[i]);
		configure(line);
		cr_assert_eq(save(false), 0);
	}
	cr_assert_str_eq(file_text("stick/kmsnake/books.csv"),
			 BACKUP_CSV_HEADER "\"뱀 가게\"" ROW_END "\"'=1+1\"" ROW_END
					   "\"'+1\"" ROW_END "\"'-1\"" ROW_END "\"'@a\"" ROW_END
					   "\"'1/2\"" ROW_END "\"A \"\"b\"\", c\"" ROW_END);
}

Test(backup, books_that_a_spreadsheet_has_saved_in_another_form_are_left_alone)
{
	cr_assert_eq(save(false), 0);
	file_write("stick/kmsnake/books.csv", "name;ID;version\r\n");
	cr_assert(save(false) == 0 && save(false) == 0);
	cr_assert_str_eq(file_text("stick/kmsnake/books.csv"), "name;ID;version\r\n");
	cr_assert_str_eq(file_text("stick/kmsnake/books-2.csv"),
			 BACKUP_CSV_HEADER "\"\"" ROW_END "\"\"" ROW_END);
}

Test(backup, no_file_holds_the_pin_wherever_it_came_from)
{
	configure("operator_pin = 73190\noperator_pin = 731\nadmin 73190 = 1\nvolume = 73190");
	settings_set(&source.settings, ORIGIN_STATE, SETTING_OPERATOR_PIN,
		     &(struct setting_value){.number = PIN_SET, .text = "73191"});
	snprintf(source.records.unknown, UNKNOWN_SIZE, "hats = 3\noperator_pin = v3:73192\n");
	cr_assert_eq(save(false), 0);
	static const char *const files[] = {OWN "/state", OWN "/kmsnake.conf", OWN "/report.txt"};
	for (int i = 0; i < COUNT_OF(files); i++)
		cr_expect_null(strstr(file_text(files[i]), "731"), "%s", file_text(files[i]));
	assert_contains(file_text(OWN "/state"), "\nhats = 3\n");
	assert_contains(file_text(OWN "/report.txt"), "kmsnake.conf:4: volume cannot be");
}

Test(backup, the_files_settings_go_into_the_state_beside_what_was_taught)
{
	configure("coins_per_game = 2\nmessage = 환영 #1\nbind.coin = KEY_5\nkiosk = on");
	struct setting_value taught = {
		.binding = {.named_count = 1, .named = {{KEY_6, {1, 2, ""}}}}};
	settings_set(&source.settings, ORIGIN_STATE, setting_bind(0, ACTION_COIN), &taught);
	settings_set(&source.settings, ORIGIN_TEMPORARY, SETTING_WRAP,
		     &(struct setting_value){.number = 1});
	cr_assert_eq(save(false), 0);
	assert_contains(file_text(OWN "/state"), "\nbind.coin = KEY_5, KEY_6@0001:0002\n");
	cr_assert_eq(backup_files_read(&backup, OWN), STICK_DONE);
	const struct settings_layer *saved = &backup.state.settings;
	cr_assert_eq(saved->values[SETTING_COINS_PER_GAME].number, 2);
	cr_assert_str_eq(saved->values[SETTING_MESSAGE].owner_text, "환영 #1");
	cr_assert_not(saved->is_set[SETTING_KIOSK] || saved->is_set[SETTING_WRAP]);
}

Test(backup, the_owners_files_are_copied_and_a_machine_without_any_leaves_the_copies)
{
	configure("mazes = samples/maze\nlogo = samples/logo/grey-8.png");
	cr_assert_eq(save(false), 0);
	cr_assert_null(strstr(file_text(OWN "/kmsnake.conf"), "samples"));
	file_write(OWN "/mazes/gone.maze", "");
	configure("");
	cr_assert_eq(save(false), 0);
	cr_assert(file_exists(OWN "/logo.png") && file_exists(OWN "/mazes/gone.maze"));
	configure("mazes = samples/maze");
	cr_assert_eq(save(false), 0);
	cr_assert(file_exists(OWN "/mazes/typed.maze") && !file_exists(OWN "/mazes/gone.maze"));
}

Test(backup, wherever_the_stick_is_pulled_out_the_earlier_backup_or_the_new_one_is_whole)
{
	int failures = 0;
	for (int error = -EIO; error; failures++) {
		source.records.wallet.credits = 1;
		cr_assert_eq(save(false), 0);
		size_t books = strlen(file_text("stick/kmsnake/books.csv"));
		source.records.wallet.credits = 2;
		operations_left = failures + 1;
		error = save(false);
		operations_left = -1;
		cr_assert_eq(backup_files_read(&backup, OWN), STICK_DONE, "after %d", failures);
		cr_assert(backup.state.records.wallet.credits == 2 ||
			  (error && backup.state.records.wallet.credits == 1));
		cr_assert_eq(save(false), 0);
		cr_assert_gt(strlen(file_text("stick/kmsnake/books.csv")), books, "rows were lost");
	}
	cr_assert_gt(failures, 15);
}

Test(backup, the_list_has_this_machines_first_and_says_which_are_damaged_or_newer)
{
	static struct stick_result result;
	cr_assert_eq(backup_files_list(&result, "stick", ID), STICK_NO_BACKUPS);
	cr_assert(save(false) == 0 && save(true) == 0 && save(true) == 0);
	cr_assert(!mkdir("stick/kmsnake/a", 0755) && !mkdir("stick/kmsnake/b", 0755) &&
		  !mkdir("stick/kmsnake/empty", 0755));
	file_write("stick/kmsnake/a/state", "format = 2\ncredits = 9\nend = 00000000\n");
	file_write("stick/kmsnake/a/state.previous", file_text(OWN "/state"));
	file_write("stick/kmsnake/b/state", "format = 3\n");
	cr_assert_eq(backup_files_list(&result, "stick", ID), STICK_DONE);
	cr_assert_eq(result.count, 5);
	cr_assert(result.backups[0].condition == STICK_DONE && result.backups[0].games == 3);
	cr_assert_str_eq(result.backups[2].directory, "snake-" ID "-replaced-2");
	cr_assert_eq(result.backups[3].condition, STICK_BACKUP_DAMAGED);
	cr_assert_eq(result.backups[4].condition, STICK_BACKUP_NEWER);
}

Test(backup, a_restore_never_lowers_coins_ever_or_the_number_of_the_save)
{
	static struct records own;
	static const struct {
		const char *id;
		int64_t coins, after;
	} cases[] = {{ID, 7, 9}, {ID, 20, 20}, {"BBBBBBBB", 7, 16}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		own = (struct records){.books.coins = cases[i].coins, .save_number = 50};
		memcpy(own.id, cases[i].id, sizeof own.id);
		backup_restore_records(&own, &source.records);
		cr_expect_eq(records_coins_ever(&own), cases[i].after, "case %d", i);
		cr_expect(own.books.coins == 4 && own.save_number == 50 && strcmp(own.id, ID) == 0);
	}
}
