/* From what the kernel reports to the bytes in memory. */

#include <criterion/criterion.h>
#include <string.h>

#include "gfx/pixel/copy_out.h"
#include "kmsnake/platform/fbdev_search.h"
#include "support/scratch.h"

#define WIDTH 7 /* four pixels at once, and three singly */
#define HEIGHT 2
#define UNTOUCHED 0xa5

static struct fb_fix_screeninfo fixed;
static struct fb_var_screeninfo mode;
static struct fbdev_layout layout;

static void start(void)
{
	fixed = (struct fb_fix_screeninfo){.smem_len = 200,
					   .type = FB_TYPE_PACKED_PIXELS,
					   .visual = FB_VISUAL_TRUECOLOR,
					   .line_length = 40};
	mode = (struct fb_var_screeninfo){.xres = WIDTH,
					  .yres = HEIGHT,
					  .bits_per_pixel = 16,
					  .red = {11, 5, 0},
					  .green = {5, 6, 0},
					  .blue = {0, 5, 0}};
}

TestSuite(fbdev_layout, .init = start);

/* The bytes are worked out by hand, for the colours 0xc86432 and 0x1020ff. */
static const struct {
	uint32_t bits;
	struct pixel_channel red, green, blue, alpha;
	uint8_t bytes[2][4];
} orders[] = {
	{32, {16, 8}, {8, 8}, {0, 8}, {0, 0}, {{0x32, 0x64, 0xc8, 0}, {0xff, 0x20, 0x10, 0}}},
	{32,
	 {16, 8},
	 {8, 8},
	 {0, 8},
	 {24, 8},
	 {{0x32, 0x64, 0xc8, 0xff}, {0xff, 0x20, 0x10, 0xff}}},
	{32, {0, 8}, {8, 8}, {16, 8}, {32, 0}, {{0xc8, 0x64, 0x32, 0}, {0x10, 0x20, 0xff, 0}}},
	{32,
	 {8, 8},
	 {16, 8},
	 {24, 8},
	 {0, 8},
	 {{0xff, 0xc8, 0x64, 0x32}, {0xff, 0x10, 0x20, 0xff}}},
	/* 803, 401, 200 and 64, 128, 1023 */
	{32, {20, 10}, {10, 10}, {0, 10}, {0, 0}, {{0xc8, 0x44, 0x36, 0x32}, {0xff, 3, 2, 4}}},
	{24, {16, 8}, {8, 8}, {0, 8}, {0, 0}, {{0x32, 0x64, 0xc8}, {0xff, 0x20, 0x10}}},
	{24, {0, 8}, {8, 8}, {16, 8}, {0, 0}, {{0xc8, 0x64, 0x32}, {0x10, 0x20, 0xff}}},
	/* 25, 25, 6 and 2, 8, 31 */
	{16, {11, 5}, {5, 6}, {0, 5}, {0, 0}, {{0x26, 0xcb}, {0x1f, 0x11}}},
	{16, {0, 5}, {5, 6}, {11, 5}, {0, 0}, {{0x39, 0x33}, {0x02, 0xf9}}},
	/* 25, 12, 6 and 2, 4, 31 */
	{16, {10, 5}, {5, 5}, {0, 5}, {15, 1}, {{0x86, 0xe5}, {0x9f, 0x88}}},
};

static struct fb_bitfield field(struct pixel_channel channel)
{
	return (struct fb_bitfield){channel.offset, channel.length, 0};
}

Test(fbdev_layout, each_colour_order_gets_its_bytes_inside_a_panned_and_padded_picture)
{
	uint32_t tile[WIDTH * HEIGHT];
	for (int i = 0; i < COUNT_OF(tile); i++)
		tile[i] = i % 3 ? 0x1020ff : 0xc86432;
	mode.xoffset = 2;
	mode.yoffset = 3;
	for (int order = 0; order < COUNT_OF(orders); order++) {
		mode.bits_per_pixel = orders[order].bits;
		mode.red = field(orders[order].red);
		mode.green = field(orders[order].green);
		mode.blue = field(orders[order].blue);
		mode.transp = field(orders[order].alpha);
		cr_assert_null(fbdev_read_layout(&layout, &fixed, &mode));

		_Alignas(uint32_t) uint8_t memory[200];
		uint8_t wanted[sizeof(memory)];
		memset(memory, UNTOUCHED, sizeof(memory));
		memset(wanted, UNTOUCHED, sizeof(wanted));
		size_t bytes = orders[order].bits / 8;
		for (size_t i = 0; i < WIDTH * HEIGHT; i++)
			memcpy(wanted + (3 + i / WIDTH) * 40 + (2 + i % WIDTH) * bytes,
			       orders[order].bytes[i % 3 != 0], bytes);

		layout.surface.pixels = memory + layout.start;
		struct view view = view_make(layout.size, 0, 0, (struct point){0, 0});
		copy_out(tile, (struct rect){0, 0, WIDTH, HEIGHT}, &view, &layout.surface);
		cr_expect_arr_eq(memory, wanted, sizeof(memory), "order %d", order);
		cr_expect_eq(layout.end, 4 * 40 + (2 + WIDTH) * bytes);
	}
}

Test(fbdev_layout, fbtft_gets_the_quick_rgb565_though_it_says_nonstd)
{
	mode.nonstd = 1;
	cr_assert_null(fbdev_read_layout(&layout, &fixed, &mode));
	cr_expect_eq(layout.surface.format, PIXEL_RGB565);
}

Test(fbdev_layout, memory_that_starts_inside_a_page_starts_inside_the_mapping)
{
	fixed.smem_start = 0x3e400000 + 0x80;
	cr_assert_null(fbdev_read_layout(&layout, &fixed, &mode));
	cr_expect(layout.start == 0x80 && layout.end == 0x80 + 40 + WIDTH * 2);
}

Test(fbdev_layout, a_mode_that_cannot_be_drawn_in_is_refused_with_its_reason)
{
	const struct {
		uint32_t *field;
		uint32_t value;
		const char *reason;
	} faults[] = {
		{&fixed.visual, FB_VISUAL_PSEUDOCOLOR, "palette"},
		{&fixed.visual, FB_VISUAL_DIRECTCOLOR, "palette"},
		{&fixed.visual, FB_VISUAL_FOURCC, "not plain"},
		{&fixed.type, FB_TYPE_PLANES, "not plain"},
		{&mode.bits_per_pixel, 1, "16, 24 or 32"},
		{&mode.grayscale, 1, "not plain"},
		{&mode.green.length, 0, "not plain"},
		{&mode.green.length, 17, "not plain"},
		{&mode.red.offset, 12, "not plain"},
		{&mode.red.msb_right, 1, "not plain"},
		{&mode.xres, 0, "size"},
		{&mode.yres, UINT32_MAX, "size"},
		{&mode.xoffset, 14, "does not fit"},
		{&mode.yoffset, 4, "does not fit"},
		{&mode.yoffset, UINT32_MAX, "does not fit"},
		{&fixed.line_length, 0, "does not fit"},
		{&fixed.smem_len, 40 + WIDTH * 2 - 1, "does not fit"},
	};
	for (int i = 0; i < COUNT_OF(faults); i++) {
		start();
		*faults[i].field = faults[i].value;
		const char *reason = fbdev_read_layout(&layout, &fixed, &mode);
		cr_assert_not_null(reason, "fault %d", i);
		assert_contains(reason, faults[i].reason);
	}
}
