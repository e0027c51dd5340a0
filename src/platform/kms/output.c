/* A connector is a port of a card. The kernel says whether a display is plugged into it, lists that
 * display's modes, and tells the rest through named properties. To light it, we also need a CRTC,
 * the engine that reads the picture from memory, and not every CRTC can reach every connector. This
 * file gathers all that into a struct kms_output. */

#include "objects.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* By the kernel's enum drm_panel_orientation: normal, upside down, left side up, right side up.
 * The kernel only says how the panel is mounted; turning the picture is left to us. */
static const int rotations[] = {0, 180, 270, 90};

/* An object lists only the ids and values of its properties. Each name takes another ioctl. */
struct property property_find(int fd, const uint32_t *ids, const uint64_t *values, int count,
			      const char *name)
{
	for (int i = 0; i < count; i++) {
		drmModePropertyRes *property = drmModeGetProperty(fd, ids[i]);
		bool matches = property && strcmp(property->name, name) == 0;
		drmModeFreeProperty(property);
		if (matches)
			return (struct property){ids[i], values[i]};
	}
	return (struct property){0, 0};
}

struct property property_of(int fd, uint32_t object_id, uint32_t type, const char *name)
{
	drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object_id, type);
	struct property property = {0, 0};
	if (all)
		property = property_find(fd, all->props, all->prop_values, (int)all->count_props,
					 name);
	drmModeFreeObjectProperties(all);
	return property;
}

static uint64_t value_of(int fd, const drmModeConnector *connector, const char *name)
{
	return property_find(fd, connector->props, connector->prop_values, connector->count_props,
			     name)
		.value;
}

/* The legacy interface gives the present route in two hops: from the connector to its encoder, and
 * from there to a CRTC. An id is 0 while no mode is set. DPMS leaves the route as it is. */
drmModeCrtc *output_lit_crtc(int fd, const drmModeConnector *connector)
{
	drmModeEncoder *encoder =
		connector->encoder_id ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
	drmModeCrtc *crtc =
		encoder && encoder->crtc_id ? drmModeGetCrtc(fd, encoder->crtc_id) : NULL;
	drmModeFreeEncoder(encoder);
	if (crtc && crtc->mode_valid)
		return crtc;
	drmModeFreeCrtc(crtc);
	return NULL;
}

/* The CRTC that drives the connector now is preferred, since it may spare a full mode set. But
 * there is none if nothing has lit this output yet, so any possible one will do. The bits of
 * `possible` are places in the card's list of CRTCs, not ids. */
static void choose_crtc(struct kms_output *output, int fd, const drmModeRes *resources,
			const drmModeConnector *connector)
{
	uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
	drmModeCrtc *lit = output_lit_crtc(fd, connector);
	uint32_t current = lit ? lit->crtc_id : 0;
	if (lit)
		output->shown = kms_mode_size(&lit->mode);
	drmModeFreeCrtc(lit);
	for (int i = 0; i < min_int(resources->count_crtcs, 32); i++) {
		if (possible & 1U << i && (!output->crtc_id || resources->crtcs[i] == current)) {
			output->crtc_id = resources->crtcs[i];
			output->crtc_index = i;
		}
	}
}

/* Returns why it cannot be used, or NULL. Some ports, such as a Pi's composite one, cannot tell
 * whether anything is plugged in, so an unknown status counts. */
static const char *examine(struct kms_output *output, int fd, const drmModeRes *resources,
			   const drmModeConnector *connector,
			   const struct kms_preference *preference)
{
	if (connector->connection == DRM_MODE_DISCONNECTED)
		return "nothing is plugged in";
	output->mode_count =
		modes_order(output->modes, connector->modes, connector->count_modes, preference);
	if (output->mode_count == 0)
		return "it offers no mode";
	/* The kernel sets this for a display that is no ordinary screen, such as a VR headset. */
	if (value_of(fd, connector, "non-desktop"))
		return "it is a headset";
	choose_crtc(output, fd, resources, connector);
	if (!output->crtc_id)
		return "no CRTC can drive it";

	uint64_t orientation = value_of(fd, connector, "panel orientation");
	output->rotation = orientation < (uint64_t)COUNT_OF(rotations) ? rotations[orientation] : 0;
	/* A link such as DisplayPort can fail after a mode set has succeeded. The driver may then
	 * mark it bad and send a udev event. The screen stays black until the next mode set. */
	output->link_bad = value_of(fd, connector, "link-status") == DRM_MODE_LINK_STATUS_BAD;
	output->connected = connector->connection == DRM_MODE_CONNECTED;
	output->millimetres = (struct point){(int)connector->mmWidth, (int)connector->mmHeight};
	return NULL;
}

bool output_probe(struct kms_output *output, int fd, const drmModeRes *resources,
		  uint32_t connector_id, const struct kms_preference *preference)
{
	/* For the master, this call makes the kernel probe the port and read the EDID again. It
	 * blocks, and may make the screen flicker, so it belongs at the start and after a hot-plug
	 * only. drmModeGetConnectorCurrent gives what the kernel already knows. */
	drmModeConnector *connector = drmModeGetConnector(fd, connector_id);
	if (!connector)
		return false;
	/* This makes the name that sysfs and video= use, such as HDMI-A-1. */
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);
	memset(output, 0, sizeof(*output));
	snprintf(output->name, sizeof(output->name), "%s-%u", type ? type : "Unknown",
		 connector->connector_type_id);
	output->connector_id = connector_id;
	output->connector_type = connector->connector_type;
	output->unusable = examine(output, fd, resources, connector, preference);
	drmModeFreeConnector(connector);
	return true;
}

int output_set_power(int fd, uint32_t connector_id, bool on)
{
	drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
	if (!connector)
		return -errno;
	struct property dpms = property_find(fd, connector->props, connector->prop_values,
					     connector->count_props, "DPMS");
	drmModeFreeConnector(connector);
	return drmModeConnectorSetProperty(fd, connector_id, dpms.id,
					   on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
}
