#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kmsnake/platform/logo.h"
#include "kmsnake/platform/startup.h"
#include "support/scratch.h"

#define SAMPLE "samples/logo/colour-16.png"

static struct startup startup;
static struct logo logo;

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	file_write("kmsnake.conf", "");
}

TestSuite(logo, .init = start, .fini = scratch_leave);

static const struct picture *decode(const char *path)
{
	logo_init(&logo, path);
	logo_decode(&logo);
	return logo_take(&logo);
}

static uint32_t quarter(const struct picture *picture, int x, int y)
{
	struct picture_pixel pixel =
		picture_sample(picture, (struct point){2, 2}, (struct point){x, y});
	return (uint32_t)pixel.red << 24 | (uint32_t)pixel.green << 16 | (uint32_t)pixel.blue << 8 |
	       pixel.alpha;
}

/* Each sample has four quarters: black, white, red or else white, and clear or else black. */
Test(logo, every_colour_type_and_depth_gives_the_same_picture)
{
	glob_t files;
	cr_assert_eq(glob("samples/logo/*.png", 0, NULL, &files), 0);
	cr_assert_eq(files.gl_pathc, 17);
	for (char **path = files.gl_pathv; *path; path++) {
		const struct picture *picture = decode(*path);
		cr_assert(picture && picture->size.x == 16 && picture->size.y == 16, "%s", *path);
		cr_expect_eq(quarter(picture, 0, 0), 0x000000ff, "%s", *path);
		cr_expect_eq(quarter(picture, 1, 0), 0xffffffff, "%s", *path);
		cr_expect_eq(quarter(picture, 0, 1),
			     strstr(*path, "colour") ? 0xff0000ff : 0xffffffff, "%s", *path);
		cr_expect_eq(quarter(picture, 1, 1), strstr(*path, "clear") ? 0 : 0xff, "%s",
			     *path);
		logo_finish(&logo);
	}
	globfree(&files);
}

Test(logo, what_is_clear_does_not_tint_its_neighbours_when_scaled)
{
	const struct picture_pixel pixels[] = {{255, 0, 0, 255}, {0, 255, 0, 0}};
	struct picture_pixel mean = picture_sample(&(struct picture){{2, 1}, pixels},
						   (struct point){1, 1}, (struct point){0, 0});
	cr_assert(mean.red == 255 && mean.green == 0 && mean.alpha == 127);
}

static void copy_sample(const char *path, long size)
{
	struct stat status;
	cr_assert_eq(stat(SAMPLE, &status), 0);
	FILE *out = fopen(path, "wb");
	fwrite(file_text(SAMPLE), 1, (size_t)status.st_size, out);
	fclose(out);
	cr_assert_eq(truncate(path, size ? size : status.st_size), 0);
}

/* The first fault, or "". */
static const char *load(void)
{
	startup_load(&startup, &(struct startup_request){.config_path = "./kmsnake.conf"});
	return startup.config_faults.first[0].message;
}

Test(logo, lies_beside_the_configuration_unless_the_setting_names_another)
{
	cr_assert_str_empty(load());
	cr_assert_str_empty(startup.logo_path);
	copy_sample("logo.png", 0);
	cr_assert_str_empty(load());
	cr_assert_str_eq(startup.logo_path, "./logo.png");
	file_write("kmsnake.conf", "logo = " SAMPLE);
	load();
	cr_assert_str_eq(startup.logo_path, "./" SAMPLE);
	file_write("kmsnake.conf", "logo = missing.png");
	assert_contains(load(), "No such file");
	cr_assert_not(startup.settings.layers[ORIGIN_FILE].has_fault,
		      "it cannot hold a PIN or a price");
}

Test(logo, what_is_no_png_or_too_large_is_refused_by_its_header)
{
	file_write("logo.jpg", "\xff\xd8\xff");
	assert_contains(load(), "must be a PNG named logo.png");
	file_write("logo.png", "\xff\xd8\xff and the rest of a JPEG");
	assert_contains(load(), "it is not a PNG");
	copy_sample("logo.png", LOGO_FILE_SIZE_MAX);
	cr_assert_str_empty(load());
	copy_sample("logo.png", LOGO_FILE_SIZE_MAX + 1);
	assert_contains(load(), "over 16 MiB");

	copy_sample("logo.png", 0);
	FILE *png = fopen("logo.png", "r+b");
	fseek(png, 22, SEEK_SET);
	fwrite("\x10\x01", 1, 2, png);
	fclose(png);
	assert_contains(load(), "over 4096x4096");
	cr_assert_str_empty(startup.logo_path);
}

Test(logo, one_that_was_cut_short_is_not_shown)
{
	copy_sample("logo.png", 50);
	cr_assert_null(decode("logo.png"));
	logo_finish(&logo);
}
