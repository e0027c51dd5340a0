#include <criterion/criterion.h>
#include <stdio.h>
#include <sys/stat.h>

#include "kmsnake/platform/backlight.h"
#include "support/scratch.h"

TestSuite(backlight, .init = scratch_enter, .fini = scratch_leave);

static struct backlights backlights = {.directory = "."};

static void add(const char *name, const char *most, const char *level)
{
	char path[64];
	mkdir(name, 0755);
	snprintf(path, sizeof(path), "%s/max_brightness", name);
	file_write(path, most);
	snprintf(path, sizeof(path), "%s/brightness", name);
	file_write(path, level);
}

Test(backlight, each_gets_its_share_is_never_off_and_gets_its_old_level_back)
{
	add("10-0045", "255\n", "40\n");
	add("acpi_video0", "7\n", "3\n");
	backlights_scan(&backlights);
	cr_expect_str_eq(file_text("10-0045/brightness"), "40\n");
	backlights_set(&backlights, 10);
	cr_expect_str_eq(file_text("10-0045/brightness"), "255\n");
	backlights_set(&backlights, 1);
	cr_expect_str_eq(file_text("10-0045/brightness"), "26\n");
	cr_expect_str_eq(file_text("acpi_video0/brightness"), "1\n");
	backlights_scan(&backlights);
	backlights_set(&backlights, BACKLIGHT_AS_FOUND);
	cr_expect_str_eq(file_text("10-0045/brightness"), "40\n");
	cr_expect_str_eq(file_text("acpi_video0/brightness"), "3\n");
}

Test(backlight, one_that_comes_late_or_is_dimmed_by_systemd_gets_the_level)
{
	backlights_scan(&backlights);
	backlights_set(&backlights, 5);
	for (int i = 0; i < 2; i++) {
		add("late", "100\n", "5\n");
		backlights_scan(&backlights);
		cr_expect_str_eq(file_text("late/brightness"), "50\n");
	}
}

Test(backlight, a_level_that_is_right_already_is_not_written)
{
	add("panel", "100\n", "50 untouched");
	backlights_scan(&backlights);
	backlights_set(&backlights, 5);
	cr_expect_str_eq(file_text("panel/brightness"), "50 untouched");
}

Test(backlight, one_that_cannot_dim_or_cannot_be_written_does_not_count)
{
	scratch_drop_root();
	add("gpio", "1\n", "1\n");
	add("forbidden", "255\n", "9\n");
	chmod("forbidden/brightness", 0444);
	backlights_scan(&backlights);
	cr_expect_eq(backlights.count, 0);
	chmod("forbidden/brightness", 0644);
	backlights_scan(&backlights);
	cr_expect_eq(backlights.count, 1);
}
