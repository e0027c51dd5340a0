/* A connector lists modes: sizes with their timings, mostly from the monitor's EDID, less those
 * that the driver knows it cannot drive. The kernel marks the monitor's own choice as PREFERRED,
 * and one from video= on its command line as USERDEF.
 *
 * The preferred mode is not always the best, since a buffer for a 4K television takes 33 MB and is
 * painted by the CPU. So this file ranks all of them. docs/displays.md gives the rules in words. */

#include "objects.h"

#include <stdlib.h>

#define FULL_HD ((struct point){1920, 1080})
#define FULL_HD_AREA (INT64_C(1920) * 1080)
#define HUGE_AREA (INT64_C(2560) * 1600) /* beyond this, memory buys nothing that a player sees */
#define USABLE_AREA (INT64_C(800) * 600)
#define USUAL_HERTZ 60
#define SMOOTH_HERTZ 48
#define PAL_LINES 576

/* How far two shapes may differ, in per cent. "21:9" is anything from 2.33 to 2.4. A cinema's
 * 4096x2160 is 7 from 16:9, and 16:10 is 11. */
#define SAME_SHAPE 3
#define TELEVISION_SHAPE 7
#define BEARABLE_STRETCH 12

enum tier {
	TIER_REQUESTED,
	TIER_KERNEL_LINE, /* video= */
	TIER_PREFERRED,
	TIER_OWN_SHAPE,
	TIER_HUGE_NATIVE, /* of a monitor that would stretch 1920x1080 badly */
	TIER_FULL_HD,
	TIER_SMALLER,
	TIER_LARGER,
	TIER_COUNT,
};

/* Every tier of one band comes before the first of the next. */
enum band {
	BAND_GOOD,
	BAND_SLOW,
	BAND_TINY,
};

static int64_t area_of(const drmModeModeInfo *mode)
{
	return (int64_t)mode->hdisplay * mode->vdisplay;
}

/* An SPI panel may give no rate at all. */
static bool is_slow(const drmModeModeInfo *mode)
{
	return mode->vrefresh > 0 && mode->vrefresh < SMOOTH_HERTZ;
}

static bool has_shape(const drmModeModeInfo *mode, struct point shape, int per_cent)
{
	int64_t across = (int64_t)mode->hdisplay * shape.y;
	int64_t down = (int64_t)mode->vdisplay * shape.x;
	return 100 * llabs(across - down) <= per_cent * (across < down ? across : down);
}

/* No mode is preferred if the driver has dropped that one, as a Pi 3's does above a pixel clock of
 * 162 MHz, or about 1920x1200. The kernel then lists the largest first. */
static const drmModeModeInfo *native_mode(const drmModeModeInfo *modes, int count)
{
	for (int i = 0; i < count; i++)
		if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
			return &modes[i];
	return &modes[0];
}

static enum tier tier_of(const drmModeModeInfo *mode, const drmModeModeInfo *native,
			 const struct kms_preference *preference)
{
	struct point size = kms_mode_size(mode);
	bool is_huge = area_of(mode) > HUGE_AREA;
	if (point_equal(size, preference->size))
		return TIER_REQUESTED;
	/* A Pi's firmware may add a video= of its own, with whatever the television prefers. */
	if (mode->type & DRM_MODE_TYPE_USERDEF && !is_huge)
		return TIER_KERNEL_LINE;

	/* The largest mode that a driver has left is seldom the panel's own. */
	bool is_believed =
		native->type & DRM_MODE_TYPE_PREFERRED || area_of(native) <= FULL_HD_AREA;
	bool is_native = point_equal(size, kms_mode_size(native));
	if (is_native && is_believed && !is_huge)
		return TIER_PREFERRED;
	int tolerance = is_believed ? TELEVISION_SHAPE : BEARABLE_STRETCH;
	if (!has_shape(native, FULL_HD, tolerance) && !is_huge &&
	    area_of(mode) <= area_of(native) && has_shape(mode, kms_mode_size(native), SAME_SHAPE))
		return TIER_OWN_SHAPE;
	if (is_native && !has_shape(native, FULL_HD, BEARABLE_STRETCH))
		return TIER_HUGE_NATIVE;
	if (point_equal(size, FULL_HD) && area_of(native) >= FULL_HD_AREA)
		return TIER_FULL_HD;
	int64_t largest = area_of(native) > HUGE_AREA ? FULL_HD_AREA : area_of(native);
	return area_of(mode) <= largest ? TIER_SMALLER : TIER_LARGER;
}

/* What the owner asked for is not judged. On a small panel, small modes are usable. */
static enum band band_of(enum tier tier, const drmModeModeInfo *mode, const drmModeModeInfo *native)
{
	if (tier <= TIER_KERNEL_LINE)
		return BAND_GOOD;
	if (area_of(mode) < USABLE_AREA && 4 * area_of(mode) < area_of(native))
		return BAND_TINY;
	return is_slow(mode) ? BAND_SLOW : BAND_GOOD;
}

/* Among modes of one size: the display's own timing, then progressive, then the nearest rate. */
static int64_t timing_cost(enum tier tier, const drmModeModeInfo *mode,
			   const drmModeModeInfo *native, const struct kms_preference *preference)
{
	int hertz = tier == TIER_REQUESTED ? preference->hertz : 0;
	if (!hertz && mode == native && tier <= TIER_PREFERRED && !is_slow(mode))
		return 0;
	bool is_interlaced = mode->flags & DRM_MODE_FLAG_INTERLACE;
	return 1 + (!hertz && is_slow(mode) ? 2000 : 0) + (is_interlaced ? 1000 : 0) +
	       llabs((int64_t)mode->vrefresh - (hertz ? hertz : USUAL_HERTZ));
}

/* The band and the tier decide, then the size, and then the timing. */
static int64_t cost_of(const drmModeModeInfo *mode, const drmModeModeInfo *native,
		       const struct kms_preference *preference)
{
	enum tier tier = tier_of(mode, native, preference);
	int64_t rank = (int64_t)band_of(tier, mode, native) * TIER_COUNT + tier;
	int64_t size = tier == TIER_LARGER ? area_of(mode) : -area_of(mode);
	return (rank << 50) + size * (1 << 16) + timing_cost(tier, mode, native, preference);
}

int modes_order(drmModeModeInfo out[KMS_MODES_MAX], const drmModeModeInfo *modes, int count,
		const struct kms_preference *preference)
{
	const drmModeModeInfo *native = native_mode(modes, count);
	int64_t costs[KMS_MODES_MAX];
	int kept = 0;
	for (int i = 0; i < count; i++) {
		if (area_of(&modes[i]) == 0)
			continue;
		int64_t cost = cost_of(&modes[i], native, preference);
		if (kept == KMS_MODES_MAX && cost >= costs[kept - 1])
			continue;
		kept = min_int(kept + 1, KMS_MODES_MAX);
		int place = kept - 1;
		for (; place > 0 && costs[place - 1] > cost; place--) {
			costs[place] = costs[place - 1];
			out[place] = out[place - 1];
		}
		costs[place] = cost;
		out[place] = modes[i];
	}
	return kept;
}

bool kms_offers_mode(const struct kms_output *output, const struct kms_preference *preference)
{
	return preference->size.x == 0 ||
	       point_equal(kms_mode_size(&output->modes[0]), preference->size);
}

static bool is_television_port(uint32_t connector_type)
{
	return connector_type == DRM_MODE_CONNECTOR_Composite ||
	       connector_type == DRM_MODE_CONNECTOR_SVIDEO ||
	       connector_type == DRM_MODE_CONNECTOR_TV ||
	       connector_type == DRM_MODE_CONNECTOR_Component ||
	       connector_type == DRM_MODE_CONNECTOR_9PinDIN;
}

/* A mode seldom says what shape its pixels are, but its timing gives a television tube away.
 * `clock` is in kHz, and the totals include the blanking. A tube draws 15 to 16.5 thousand lines a
 * second, about 262 or 312 of them to a field. Small LCDs come near that rate, but with other
 * counts: 286 or so for 480x272. */
static bool has_crt_timing(const drmModeModeInfo *mode)
{
	int64_t line_hertz = mode->htotal ? (int64_t)mode->clock * 1000 / mode->htotal : 0;
	int lines = mode->flags & DRM_MODE_FLAG_INTERLACE ? mode->vtotal / 2 : mode->vtotal;
	return line_hertz >= 15000 && line_hertz <= 16500 &&
	       (abs(lines - 262) <= 8 || abs(lines - 312) <= 8);
}

struct point mode_aspect(const drmModeModeInfo *mode, uint32_t connector_type)
{
	bool is_crt = has_crt_timing(mode) ||
		      (is_television_port(connector_type) && mode->vdisplay <= PAL_LINES);
	return is_crt ? (struct point){4, 3} : (struct point){0, 0};
}
