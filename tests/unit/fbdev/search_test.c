/* The choice among framebuffers. Plain files stand for the devices, so the one that is chosen fails
 * at its first ioctl. tests/vm/test_fbdev.py has real ones. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/fbdev_search.h"
#include "support/scratch.h"

TestSuite(fbdev_search, .init = scratch_enter, .fini = scratch_leave);

static void add(const char *name, const char *driver)
{
	char path[64];
	mkdir("class", 0700);
	snprintf(path, sizeof(path), "class/%s", name);
	mkdir(path, 0700);
	snprintf(path, sizeof(path), "class/%s/name", name);
	file_write(path, driver);
	file_write(name, "");
}

static struct framebuffer search(const char *output)
{
	struct framebuffer found;
	fbdev_search(&found, &(struct fbdev_preference){"class", ".", output, false}, NULL);
	return found;
}

Test(fbdev_search, a_cards_own_framebuffer_and_the_sense_hat_are_passed_over)
{
	add("fb0", "vc4drmfb\n");
	add("fb1", "RPi-Sense FB\n");
	add("fb2", "panel-mipi-dbid\n");
	mkdir("class/fb2/device", 0700);
	mkdir("class/fb2/device/drm", 0700);
	add("fbcon", "");
	cr_expect_eq(search("").status, FBDEV_NONE);
	cr_expect_eq(search("fb0").status, FBDEV_NONE);
	add("fb3", "EFI VGA\n");
	cr_expect_str_eq(search("").name, "fb3");
}

Test(fbdev_search, a_panel_comes_first_and_then_the_lowest_number)
{
	add("fb10", "udlfb\n");
	add("fb2", "BCM2708 FB\n");
	cr_expect_str_eq(search("").name, "fb2");
	add("fb3", "fb_ili9486\n");
	cr_expect_str_eq(search("").name, "fb3");
}

Test(fbdev_search, output_names_a_number_or_a_driver_and_a_connector_rules_all_out)
{
	add("fb0", "simple\n");
	add("fb1", "fb_ili9486\n");
	add("fb2", "fb_st7789v\n");
	cr_expect_str_eq(search("fb0").name, "fb0");
	cr_expect_str_eq(search("fb_st7789v").name, "fb2");
	cr_expect_eq(search("fb3").status, FBDEV_NO_SUCH_OUTPUT);
	cr_expect_eq(search("HDMI-A-1").status, FBDEV_NO_SUCH_OUTPUT);
}

Test(fbdev_search, the_consoles_rotation_is_in_quarter_turns)
{
	cr_expect_eq(fbcon_rotation("rotate"), 0);
	file_write("rotate", "3\n");
	cr_expect_eq(fbcon_rotation("rotate"), 270);
	file_write("rotate", "");
	cr_expect_eq(fbcon_rotation("rotate"), 0);
}
