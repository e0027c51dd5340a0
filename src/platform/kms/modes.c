#include "objects.h"

#include <stdlib.h>

#define FULL_HD ((struct point){1920, 1080})
#define FULL_HD_AREA (INT64_C(1920) * 1080)
#define HUGE_AREA (INT64_C(2560) * 1600) /* beyond this, memory buys nothing that a player sees */
#define USUAL_HERTZ 60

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
