/* For the doctor. The legacy interface can only find out whether a mode works by setting it. In the
 * atomic interface, a request is a list of property values for any number of objects, and with
 * TEST_ONLY the driver checks the list and applies nothing. Even that needs master. */

#include <xf86drm.h>

#include "buffer.h"
#include "objects.h"

static int test_commit(int fd, const struct kms_output *output, uint32_t plane_id,
		       const drmModeModeInfo *mode, uint32_t framebuffer_id)
{
	/* A property holds one 64-bit value. Anything larger, such as a mode, is first given to the
	 * kernel as a blob, and the property takes the blob's id. */
	uint32_t mode_id = 0;
	int error = drmModeCreatePropertyBlob(fd, mode, sizeof(*mode), &mode_id);
	if (error < 0)
		return error;
	/* The path from buffer to connector; what is not listed keeps its present value. SRC_* is
	 * the part of the buffer to show, in 16.16 fixed point, and CRTC_* is its place on the
	 * screen, in whole pixels. */
	const struct {
		uint32_t object_id;
		const char *name;
		uint64_t value;
	} changes[] = {
		{output->connector_id, "CRTC_ID", output->crtc_id},
		{output->crtc_id, "MODE_ID", mode_id},
		{output->crtc_id, "ACTIVE", 1},
		{plane_id, "CRTC_ID", output->crtc_id},
		{plane_id, "FB_ID", framebuffer_id},
		{plane_id, "SRC_W", (uint64_t)mode->hdisplay << 16},
		{plane_id, "SRC_H", (uint64_t)mode->vdisplay << 16},
		{plane_id, "CRTC_W", mode->hdisplay},
		{plane_id, "CRTC_H", mode->vdisplay},
	};
	drmModeAtomicReq *request = drmModeAtomicAlloc();
	for (int i = 0; i < COUNT_OF(changes); i++) {
		uint32_t id = changes[i].object_id;
		drmModeAtomicAddProperty(
			request, id, property_of(fd, id, DRM_MODE_OBJECT_ANY, changes[i].name).id,
			changes[i].value);
	}
	/* Without ALLOW_MODESET, the kernel would refuse any request that needs a full mode set,
	 * however good the mode. */
	error = drmModeAtomicCommit(
		fd, request, DRM_MODE_ATOMIC_TEST_ONLY | DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
	drmModeAtomicFree(request);
	drmModeDestroyPropertyBlob(fd, mode_id);
	return error;
}

/* Even a test needs a real framebuffer, so this also shows whether there is memory for one. */
static int test_format(int fd, const struct kms_output *output, uint32_t plane_id,
		       const drmModeModeInfo *mode, enum pixel_format format)
{
	struct buffer buffer = {0};
	int error = buffer_init(&buffer, fd, kms_mode_size(mode), format);
	if (error == 0)
		error = test_commit(fd, output, plane_id, mode, buffer.framebuffer_id);
	buffer_finish(&buffer, fd);
	return error;
}

int kms_first_accepted_mode(const struct kms_search_result *found, int *refusal)
{
	const struct kms_output *output = &found->output;
	int fd = found->card.fd;
	uint32_t plane_id = planes_primary(fd, output);
	/* The kernel hides the atomic properties from a client until it asks for them. A driver
	 * that is not atomic refuses. */
	if (!plane_id || drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
		return -1;
	for (int i = 0; i < output->mode_count; i++) {
		int error = test_format(fd, output, plane_id, &output->modes[i], PIXEL_XRGB8888);
		if (error == 0 ||
		    test_format(fd, output, plane_id, &output->modes[i], PIXEL_RGB565) == 0)
			return i;
		if (i == 0)
			*refusal = error;
	}
	return -1;
}
