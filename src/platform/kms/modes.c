#include "objects.h"

#include <stdlib.h>

#define FULL_HD ((struct point){1920, 1080})
#define FULL_HD_AREA (INT64_C(1920) * 1080)
#define HUGE_AREA (INT64_C(2560) * 1600) /* beyond this, memory buys nothing that a player sees */
#define USUAL_HERTZ 60
#define PAL_LINES 576

enum tier {
	TIER_REQUESTED,
	TIER_KERNEL_LINE, /* video= */
	TIER_PREFERRED,
	TIER_FULL_HD,
	TIER_SMALLER,
	TIER_LARGER,
};

static int64_t area_of(const drmModeModeInfo *mode)
{
	return (int64_t)mode->hdisplay * mode->vdisplay;
}

/* A display need not prefer any mode. The kernel lists the largest first. */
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
	bool huge = area_of(native) > HUGE_AREA;
	if (point_equal(kms_mode_size(mode), preference->size))
		return TIER_REQUESTED;
	if (mode->type & DRM_MODE_TYPE_USERDEF)
		return TIER_KERNEL_LINE;
	if (mode == native && !huge)
		return TIER_PREFERRED;
	if (huge && point_equal(kms_mode_size(mode), FULL_HD))
		return TIER_FULL_HD;
	return area_of(mode) <= (huge ? FULL_HD_AREA : area_of(native)) ? TIER_SMALLER
									: TIER_LARGER;
}

/* Among modes of one size: progressive, then the nearest rate. */
static int64_t timing_cost(const drmModeModeInfo *mode, int hertz)
{
	int64_t interlaced = (mode->flags & DRM_MODE_FLAG_INTERLACE) != 0;
	return interlaced * 1000 + llabs((int64_t)mode->vrefresh - hertz);
}

static int64_t cost_within(enum tier tier, const drmModeModeInfo *mode,
			   const drmModeModeInfo *native, const struct kms_preference *preference)
{
	if (tier == TIER_REQUESTED && preference->hertz)
		return timing_cost(mode, preference->hertz);
	if (tier == TIER_REQUESTED)
		return mode == native ? -1 : timing_cost(mode, USUAL_HERTZ);
	if (tier == TIER_FULL_HD)
		return timing_cost(mode, USUAL_HERTZ);
	return tier == TIER_LARGER ? area_of(mode) : -area_of(mode);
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
		enum tier tier = tier_of(&modes[i], native, preference);
		int64_t cost =
			((int64_t)tier << 40) + cost_within(tier, &modes[i], native, preference);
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

/* A tube draws 15 to 16.5 thousand lines a second, about 262 or 312 of them to a field. Small LCDs
 * come near that rate, but with other counts: 286 or so for 480x272. */
static bool has_tube_timing(const drmModeModeInfo *mode)
{
	int64_t line_hertz = mode->htotal ? (int64_t)mode->clock * 1000 / mode->htotal : 0;
	int lines = mode->flags & DRM_MODE_FLAG_INTERLACE ? mode->vtotal / 2 : mode->vtotal;
	return line_hertz >= 15000 && line_hertz <= 16500 &&
	       (abs(lines - 262) <= 8 || abs(lines - 312) <= 8);
}

struct point mode_aspect(const drmModeModeInfo *mode, uint32_t connector_type)
{
	bool is_tube = has_tube_timing(mode) ||
		       (is_television_port(connector_type) && mode->vdisplay <= PAL_LINES);
	return is_tube ? (struct point){4, 3} : (struct point){0, 0};
}
