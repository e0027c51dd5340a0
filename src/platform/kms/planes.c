/* A CRTC blends several planes into its picture: a primary one, often a cursor, and perhaps
 * overlays. A legacy mode set changes only the primary plane's framebuffer, place and size. The
 * rest stays as the last program left it, so this file hides the cursor and resets the rotation. It
 * leaves overlays alone, which go when their owner closes the card. */

#include "objects.h"

#include <xf86drm.h>

/* The kernel's console turns an upside-down panel with the plane's own rotation if it can, and
 * leaves it so. We turn the picture ourselves, and it would be turned twice. */
static void reset_rotation(int fd, uint32_t plane_id)
{
	struct property rotation = property_of(fd, plane_id, DRM_MODE_OBJECT_PLANE, "rotation");
	if (rotation.id && rotation.value != DRM_MODE_ROTATE_0)
		drmModeObjectSetProperty(fd, plane_id, DRM_MODE_OBJECT_PLANE, rotation.id,
					 DRM_MODE_ROTATE_0);
}

/* A plane that is busy on another CRTC is not ours to touch. An idle one counts only if no other
 * CRTC could use it. `possible_crtcs` has a bit for each place in the card's list. */
static bool may_serve(int fd, uint32_t plane_id, const struct kms_output *output)
{
	drmModePlane *plane = drmModeGetPlane(fd, plane_id);
	bool serves = plane && (plane->crtc_id ? plane->crtc_id == output->crtc_id
					       : plane->possible_crtcs == 1U << output->crtc_index);
	drmModeFreePlane(plane);
	return serves;
}

static drmModePlaneRes *list_planes(int fd)
{
	/* For the sake of old programs, the kernel lists only overlays until a client asks for all
	 * planes. */
	drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
	return drmModeGetPlaneResources(fd);
}

uint32_t planes_primary(int fd, const struct kms_output *output)
{
	drmModePlaneRes *planes = list_planes(fd);
	uint32_t primary = 0;
	for (uint32_t i = 0; planes && i < planes->count_planes && !primary; i++)
		if (may_serve(fd, planes->planes[i], output) &&
		    property_of(fd, planes->planes[i], DRM_MODE_OBJECT_PLANE, "type").value ==
			    DRM_PLANE_TYPE_PRIMARY)
			primary = planes->planes[i];
	drmModeFreePlaneResources(planes);
	return primary;
}

void planes_reset(int fd, const struct kms_output *output)
{
	/* A handle of 0 hides the cursor, or a desktop's pointer could stay on top of the game. */
	drmModeSetCursor(fd, output->crtc_id, 0, 0, 0);
	drmModePlaneRes *planes = list_planes(fd);
	for (uint32_t i = 0; planes && i < planes->count_planes; i++)
		if (may_serve(fd, planes->planes[i], output))
			reset_rotation(fd, planes->planes[i]);
	drmModeFreePlaneResources(planes);
}
