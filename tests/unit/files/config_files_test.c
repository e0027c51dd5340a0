/* The files of /etc and of the boot partition, in a scratch directory. */

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/startup.h"
#include "kmsnake/store/policy.h"
#include "support/scratch.h"

static struct startup startup;
static struct config_places places = {
	{"etc.conf", "boot/kmsnake.conf", "boot/kmsnake.conf.txt"}, "boot", "fstab", "mazes"};

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	cr_assert_eq(mkdir("boot", 0755), 0);
}

TestSuite(config_files, .init = start, .fini = scratch_leave);

static void load(const char *config_path)
{
	cr_assert_eq(
		startup_load(&startup, &(struct startup_request){config_path, .places = &places}),
		0);
}

static enum menu_access access_at_boot(void)
{
	return policy_menu_access(policy_access_facts(&startup.settings, &startup.records, 0));
}

static void assert_given(enum setting setting, int number, const char *path)
{
	cr_assert_eq(settings_number(&startup.settings, setting), number);
	cr_assert(settings_is_locked(&startup.settings, setting));
	cr_assert_str_eq(startup.given_by[setting], path);
}

Test(config_files, a_later_file_wins_line_by_line)
{
	file_write("etc.conf", "volume = 1\nmargin = 1\nbrightness = 1\n");
	file_write("boot/kmsnake.conf", "margin = 2\nbrightness = 2\nvolume = 11\n");
	file_write("boot/kmsnake.conf.txt", "\xef\xbb\xbf"
					    "brightness = 3\r\n");
	load(NULL);
	assert_given(SETTING_VOLUME, 1, "etc.conf");
	assert_given(SETTING_MARGIN, 2, "boot/kmsnake.conf");
	assert_given(SETTING_BRIGHTNESS, 3, "boot/kmsnake.conf.txt");
	cr_assert_str_eq(startup.boot_directory, "boot");
	cr_assert_eq(startup.config_faults.count, 1);
	cr_assert_str_eq(startup.config_faults.first[0].file, "boot/kmsnake.conf");
	cr_assert_eq(startup.config_faults.first[0].line, 3);
}

Test(config_files, a_named_file_replaces_them_all)
{
	file_write("etc.conf", "volume = 1\n");
	file_write("boot/kmsnake.conf", "margin = 2\n");
	file_write("own", "brightness = 3\n");
	load("own");
	assert_given(SETTING_BRIGHTNESS, 3, "own");
	cr_assert(!startup.given_by[SETTING_VOLUME] && !startup.given_by[SETTING_MARGIN]);
	cr_assert_null(startup.boot_directory);
}

Test(config_files, a_pin_on_the_boot_partition_opens_a_menu_that_a_faulty_line_locked)
{
	file_write("etc.conf", "\noperator_pin = 12\n");
	load(NULL);
	cr_assert_eq(access_at_boot(), ACCESS_LOCKED_BY_FAULT);
	file_write("boot/kmsnake.conf.txt", "operator_pin = 7319");
	load(NULL);
	cr_assert_eq(access_at_boot(), ACCESS_BY_PIN);
}

Test(config_files, having_no_file_and_no_boot_partition_is_no_fault)
{
	file_write("fstab", "#LABEL=a boot vfat defaults 0 2\nLABEL=a boot vfat noauto 0 2\n");
	load(NULL);
	cr_assert(!startup.config_faults.count && !startup.boot_directory);
	cr_assert_eq(access_at_boot(), ACCESS_BY_CHOOSING_PIN);
}

Test(config_files, a_mounted_boot_partition_is_no_fault)
{
	places.boot_directory = "/proc";
	file_write("fstab", "proc /proc proc defaults 0 0\n");
	load(NULL);
	cr_assert_eq(startup.config_faults.count, 0);
}

Test(config_files, a_missing_mount_is_a_fault_and_lets_only_a_known_pin_in)
{
	file_write("fstab", "LABEL=a boot vfat nofail 0 2\n");
	load(NULL);
	cr_assert_eq(startup.config_faults.count, 1);
	assert_contains(startup.config_faults.first[0].message, "is not mounted");
	cr_assert_eq(access_at_boot(), ACCESS_LOCKED_BY_FAULT);
	settings_set(&startup.settings, ORIGIN_STATE, SETTING_OPERATOR_PIN,
		     &(struct setting_value){.number = PIN_SET, .text = "7319"});
	cr_assert_eq(access_at_boot(), ACCESS_BY_PIN);
}

Test(config_files, a_closed_directory_or_file_is_a_fault)
{
	scratch_drop_root();
	places = (struct config_places){{"etc.conf", "own/a", "own/b"}, "own", "fstab", "mazes"};
	cr_assert_eq(mkdir("own", 0700), 0);
	file_write("own/a", "wrap = on\n");
	chmod("own/a", 0);
	load(NULL);
	assert_contains(startup.config_faults.first[0].message, "Permission denied");
	chmod("own", 0);
	load(NULL);
	assert_contains(startup.config_faults.first[0].message, "umask=022");
}

Test(config_files, a_misnamed_file_is_a_fault_that_gives_the_right_name_and_locks_the_menu)
{
	file_write("boot/kmsnake.conf", "");
	file_write("boot/kmsnake.conf.bak", "");
	file_write("boot/._kmsnake.conf", "");
	cr_assert_eq(mkdir("boot/kmsnake", 0755), 0);
	load(NULL);
	cr_assert_eq(startup.config_faults.count, 0);
	file_write("boot/kmsnake (1).conf", "wrap = on\n");
	load(NULL);
	cr_assert_eq(startup.config_faults.count, 1);
	cr_assert_str_eq(startup.config_faults.first[0].file, "boot/kmsnake (1).conf");
	assert_contains(startup.config_faults.first[0].message, "name it kmsnake.conf");
	cr_assert_eq(access_at_boot(), ACCESS_LOCKED_BY_FAULT);
	cr_assert_not(settings_number(&startup.settings, SETTING_WRAP));
}
