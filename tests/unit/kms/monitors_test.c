/* The mode that is tried first, for mode lists like those of real monitors. */

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "platform/kms/objects.h"

#define SMALL_MODES " 1280x1024@75 1280x720@60 1024x768@60 800x600@60 640x480@60"
#define FULL_HD_MODES " 1920x1080@60 1920x1080@60i 1920x1080@50 1920x1080@24" SMALL_MODES

/* After the rate, * is preferred, i is interlaced, and v is from video=. */
static const struct {
	const char *monitor, *modes, *wanted;
} monitors[] = {
	{"1080p", "1920x1080@60* 1920x1080@144" SMALL_MODES, "1920x1080@60"},
	{"2560x1080", "2560x1080@60* 2560x1080@75" FULL_HD_MODES, "2560x1080@60"},
	{"2560x1440", "2560x1440@60* 2560x1440@144" FULL_HD_MODES, "2560x1440@60"},
	{"3440x1440",
	 "3440x1440@60* 2560x1440@60 2560x1080@100 2560x1080@60 1720x720@60" FULL_HD_MODES,
	 "2560x1080@60"},
	{"3440x1440 with no smaller mode of its shape",
	 "3440x1440@60* 3440x1440@100 2560x1440@60" FULL_HD_MODES, "3440x1440@60"},
	{"3440x1440 on HDMI 1.4", "3440x1440@30* 3440x1440@50" FULL_HD_MODES, "3440x1440@50"},
	{"3440x1440 on a Pi 3", "3440x1440@30" FULL_HD_MODES, "1920x1080@60"},
	{"3840x1600", "3840x1600@60* 3840x2160@60 3440x1440@60 2560x1080@60" FULL_HD_MODES,
	 "2560x1080@60"},
	{"3840x1600 with no smaller mode of its shape", "3840x1600@60* 2560x1440@60" FULL_HD_MODES,
	 "3840x1600@60"},
	{"5120x1440", "5120x1440@60* 3840x1080@60 2560x1440@60 2560x1080@60" FULL_HD_MODES,
	 "5120x1440@60"},
	{"5120x1440 with a half-size mode", "5120x1440@60* 2560x720@60" FULL_HD_MODES,
	 "2560x720@60"},
	{"3840x2400", "3840x2400@60* 1920x1200@60" FULL_HD_MODES, "1920x1200@60"},
	{"3840x2400 with no smaller mode of its shape", "3840x2400@60*" FULL_HD_MODES,
	 "1920x1080@60"},
	{"a 4K television",
	 "3840x2160@60* 4096x2160@24 3840x2160@30 2560x1440@60 1920x1080@120" FULL_HD_MODES,
	 "1920x1080@60"},
	{"a 4K television on a Pi 4", "4096x2160@24 3840x2160@30 2560x1440@60" FULL_HD_MODES,
	 "1920x1080@60"},
	{"a 4K television with the firmware's video=", "3840x2160@30v 4096x2160@24" FULL_HD_MODES,
	 "1920x1080@60"},
	{"3440x1440 with the firmware's video=", "3440x1440@60*v 2560x1080@60" FULL_HD_MODES,
	 "2560x1080@60"},
	{"1080p that takes 4K, with the firmware's video=",
	 "1920x1080@60* 3840x2160@30v" SMALL_MODES, "1920x1080@60"},
	{"a 4K television with its owner's video=", "3840x2160@60* 1280x720@30v" FULL_HD_MODES,
	 "1280x720@30"},
	{"2560x1440 on a Pi 3", "2560x1440@30" FULL_HD_MODES, "1920x1080@60"},
	{"2560x1440 with cinema modes on a Pi 3", "2048x1080@60 2048x1080@24" FULL_HD_MODES,
	 "1920x1080@60"},
	{"2560x1440 with a 16:10 mode on a Pi 3", "1920x1200@60" FULL_HD_MODES, "1920x1080@60"},
	{"1920x1200 that prefers nothing", "1920x1200@60 1600x1200@60" SMALL_MODES, "1920x1200@60"},
	{"a projector that prefers films", "1920x1080@24* 1280x720@60 640x480@60", "1280x720@60"},
	{"a display whose only fast mode is tiny", "1920x1080@30* 640x480@60", "1920x1080@30"},
	{"a slow panel", "800x480@43*", "800x480@43"},
	{"a composite television", "720x480@60i* 720x576@50i", "720x480@60i"},
};

static drmModeModeInfo read_mode(const char **text)
{
	char *end;
	drmModeModeInfo mode = {.hdisplay = (uint16_t)strtol(*text, &end, 10)};
	mode.vdisplay = (uint16_t)strtol(end + 1, &end, 10);
	mode.vrefresh = (uint32_t)strtol(end + 1, &end, 10);
	for (; *end && *end != ' '; end++) {
		mode.flags |= *end == 'i' ? DRM_MODE_FLAG_INTERLACE : 0;
		mode.type |= *end == '*' ? DRM_MODE_TYPE_PREFERRED : 0;
		mode.type |= *end == 'v' ? DRM_MODE_TYPE_USERDEF : 0;
	}
	*text = end;
	return mode;
}

static void expect_first(const char *monitor, const char *list, struct point asked,
			 const char *wanted)
{
	drmModeModeInfo modes[KMS_MODES_MAX];
	int count = 0;
	while (*list)
		modes[count++] = read_mode(&list);
	drmModeModeInfo order[KMS_MODES_MAX];
	cr_assert_eq(modes_order(order, modes, count, &(struct kms_preference){.size = asked}),
		     count);
	drmModeModeInfo right = read_mode(&wanted);
	cr_expect(point_equal(kms_mode_size(order), kms_mode_size(&right)) &&
			  order->vrefresh == right.vrefresh && order->flags == right.flags,
		  "%s got %dx%d at %u", monitor, order->hdisplay, order->vdisplay, order->vrefresh);
}

Test(kms_monitors, each_gets_a_mode_of_its_own_shape_that_is_neither_huge_nor_slow_if_it_has_one)
{
	for (int i = 0; i < COUNT_OF(monitors); i++)
		expect_first(monitors[i].monitor, monitors[i].modes, (struct point){0, 0},
			     monitors[i].wanted);
}

Test(kms_monitors, the_setting_gets_a_huge_or_slow_mode_at_its_best_rate)
{
	struct point huge = {3840, 2160};
	expect_first("a Pi 4", "3840x2160@30v 3840x2160@24" FULL_HD_MODES, huge, "3840x2160@30");
	expect_first("a PC", "3840x2160@30* 3840x2160@60" FULL_HD_MODES, huge, "3840x2160@60");
}
