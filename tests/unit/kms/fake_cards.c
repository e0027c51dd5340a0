/* The half of the fake that describes hardware. */

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "fake_drm.h"

#define PLANE_ID 90

enum property_id {
	ORIENTATION = 1,
	LINK_STATUS,
	NON_DESKTOP,
	DPMS,
	LEFT_MARGIN,
	TOP_MARGIN,
	TYPE,
	ROTATION
};

struct fake_drm fake;

void fake_require(bool holds, const char *condition)
{
	if (holds)
		return;
	dprintf(STDERR_FILENO, "the fake libdrm requires %s\n", condition);
	abort();
}

static const char *path_of(int number)
{
	static char path[96];
	snprintf(path, sizeof(path), "%s/card%d", fake.directory, number);
	return path;
}

void fake_start(void)
{
	fake = (struct fake_drm){.directory = "/tmp/kmsnake-dri-XXXXXX", .now = 1000};
	FAKE_REQUIRE(mkdtemp(fake.directory));
}

void fake_finish(void)
{
	for (int i = 0; i < FAKE_CARDS; i++)
		fake_remove_card(i);
	rmdir(fake.directory);
}

struct kms_preference fake_preference(void)
{
	return (struct kms_preference){
		.directory = fake.directory, .sysfs = fake.directory, .command_line = "/dev/null"};
}

/* The file's first byte is the card's number. */
struct fake_card *fake_add_card(int number, const char *driver)
{
	int fd = open(path_of(number), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
	FAKE_REQUIRE(write(fd, &(uint8_t){(uint8_t)number}, 1) == 1);
	close(fd);
	fake.cards[number] = (struct fake_card){
		.driver = driver, .has_vblank = true, .plane_rotation = DRM_MODE_ROTATE_0};
	return &fake.cards[number];
}

void fake_remove_card(int number)
{
	unlink(path_of(number));
	fake.cards[number].driver = NULL;
}

struct fake_card *fake_card_of(int fd)
{
	uint8_t number;
	FAKE_REQUIRE(pread(fd, &number, 1, 0) == 1 && "a call on a closed descriptor");
	errno = ENODEV;
	return fake.cards[number].driver ? &fake.cards[number] : NULL;
}

drmModeModeInfo *fake_add_mode(struct fake_connector *connector, int width, int height, int hertz)
{
	drmModeModeInfo *mode = &connector->modes[connector->mode_count++];
	*mode = (drmModeModeInfo){.hdisplay = (uint16_t)width,
				  .vdisplay = (uint16_t)height,
				  .vrefresh = (uint32_t)hertz};
	return mode;
}

static int count_connectors(const struct fake_card *card)
{
	int count = 0;
	while (card && count < COUNT_OF(card->connectors) && card->connectors[count].type)
		count++;
	return count;
}

struct fake_connector *fake_add_connector(struct fake_card *card, uint32_t type, int width,
					  int height)
{
	struct fake_connector *connector = &card->connectors[count_connectors(card)];
	*connector = (struct fake_connector){
		.type = type, .status = DRM_MODE_CONNECTED, .possible_crtcs = 3};
	fake_add_mode(connector, width, height, 60)->type = DRM_MODE_TYPE_PREFERRED;
	return connector;
}

void fake_light(struct fake_connector *connector, int crtc_index)
{
	connector->crtc_id = FAKE_CRTC_ID(crtc_index);
	connector->shown = connector->modes[0];
}

/* Results are on the heap, as libdrm's own functions free them, so that a leak shows. */
static void *copy_of(const void *bytes, size_t size)
{
	void *copy = malloc(size + 1);
	if (!copy)
		abort();
	return memcpy(copy, bytes, size);
}

#define COPY(value) copy_of(&(value), sizeof(value))

drmVersionPtr drmGetVersion(int fd)
{
	const struct fake_card *card = fake_card_of(fd);
	drmVersion version = {.name = card ? strdup(card->driver) : NULL};
	return card ? COPY(version) : NULL;
}

int drmIsKMS(int fd)
{
	return count_connectors(fake_card_of(fd)) > 0;
}

int drmIsMaster(int fd)
{
	const struct fake_card *card = fake_card_of(fd);
	return card && !card->held;
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
	*value = capability == DRM_CAP_DUMB_PREFERRED_DEPTH ? 24 : 1;
	return fake_card_of(fd) ? 0 : -1;
}

drmModeResPtr drmModeGetResources(int fd)
{
	const uint32_t crtcs[] = {FAKE_CRTC_ID(0), FAKE_CRTC_ID(1)};
	const uint32_t connectors[] = {1, 2, 3};
	drmModeRes resources = {
		.count_crtcs = COUNT_OF(crtcs),
		.crtcs = COPY(crtcs),
		.count_connectors = count_connectors(fake_card_of(fd)),
		.connectors = COPY(connectors),
	};
	return COPY(resources);
}

drmModeConnectorPtr drmModeGetConnectorCurrent(int fd, uint32_t connector_id)
{
	const struct fake_card *card = fake_card_of(fd);
	if (!card)
		return NULL;
	const struct fake_connector *own = &card->connectors[connector_id - 1];
	const uint32_t ids[] = {NON_DESKTOP, LINK_STATUS, ORIENTATION,
				DPMS,        LEFT_MARGIN, TOP_MARGIN};
	const uint64_t values[] = {
		own->non_desktop, own->link_status,
		own->orientation, own->is_down ? DRM_MODE_DPMS_OFF : DRM_MODE_DPMS_ON,
		own->left_margin, own->top_margin};
	drmModeConnector connector = {
		.connector_id = connector_id,
		.encoder_id = own->crtc_id ? connector_id : 0,
		.connector_type = own->type,
		.connection = own->status,
		.count_modes = own->mode_count,
		.modes = COPY(own->modes),
		.count_props = COUNT_OF(ids),
		.props = COPY(ids),
		.prop_values = COPY(values),
	};
	for (uint32_t i = 0; i < connector_id; i++)
		connector.connector_type_id += card->connectors[i].type == own->type;
	return COPY(connector);
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
	fake_card_of(fd)->probes++;
	return drmModeGetConnectorCurrent(fd, connectorId);
}

int drmModeConnectorSetProperty(int fd, uint32_t connector_id, uint32_t property_id, uint64_t value)
{
	struct fake_card *card = fake_card_of(fd);
	struct fake_connector *own = &card->connectors[connector_id - 1];
	if (property_id == LEFT_MARGIN || property_id == TOP_MARGIN) {
		*(property_id == LEFT_MARGIN ? &own->left_margin : &own->top_margin) = value;
		return 0;
	}
	FAKE_REQUIRE(property_id == DPMS && !card->pending);
	if (card->refuses_dpms)
		return -EINVAL;
	own->is_down = value == DRM_MODE_DPMS_OFF;
	return 0;
}

drmModeEncoderPtr drmModeGetEncoder(int fd, uint32_t encoder_id)
{
	drmModeEncoder encoder = {.crtc_id = fake_card_of(fd)->connectors[encoder_id - 1].crtc_id};
	return COPY(encoder);
}

drmModeCrtcPtr drmModeGetCrtc(int fd, uint32_t crtcId)
{
	const struct fake_card *card = fake_card_of(fd);
	drmModeCrtc crtc = {.crtc_id = crtcId};
	for (int i = 0; i < count_connectors(card); i++) {
		if (card->connectors[i].crtc_id == crtcId) {
			crtc.mode = card->connectors[i].shown;
			crtc.mode_valid = true;
		}
	}
	return COPY(crtc);
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
	(void)capability, (void)value;
	return fake_card_of(fd) ? 0 : -1;
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd, const drmModeConnector *connector)
{
	return fake_card_of(fd)->connectors[connector->connector_id - 1].possible_crtcs;
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t propertyId)
{
	(void)fd;
	static const char *const names[] = {
		[ORIENTATION] = "panel orientation",
		[LINK_STATUS] = "link-status",
		[NON_DESKTOP] = "non-desktop",
		[TYPE] = "type",
		[DPMS] = "DPMS",
		[LEFT_MARGIN] = "left margin",
		[TOP_MARGIN] = "top margin",
		[ROTATION] = "rotation",
	};
	drmModePropertyRes property = {.prop_id = propertyId};
	snprintf(property.name, sizeof(property.name), "%s", names[propertyId]);
	return COPY(property);
}

drmModePlaneResPtr drmModeGetPlaneResources(int fd)
{
	const uint32_t id = PLANE_ID;
	drmModePlaneRes planes = {.count_planes = fake_card_of(fd) != NULL, .planes = COPY(id)};
	return COPY(planes);
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t plane_id)
{
	(void)fd;
	drmModePlane plane = {.plane_id = plane_id, .crtc_id = FAKE_CRTC_ID(0)};
	return COPY(plane);
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object_id,
						      uint32_t object_type)
{
	FAKE_REQUIRE(object_type == DRM_MODE_OBJECT_ANY ||
		     (object_id == PLANE_ID && object_type == DRM_MODE_OBJECT_PLANE));
	const uint32_t ids[] = {ROTATION, TYPE};
	const uint64_t values[] = {fake_card_of(fd)->plane_rotation, DRM_PLANE_TYPE_PRIMARY};
	drmModeObjectProperties all = {object_id == PLANE_ID ? COUNT_OF(ids) : 0, COPY(ids),
				       COPY(values)};
	return COPY(all);
}

int drmModeObjectSetProperty(int fd, uint32_t object_id, uint32_t object_type, uint32_t property_id,
			     uint64_t value)
{
	FAKE_REQUIRE(object_id == PLANE_ID && object_type == DRM_MODE_OBJECT_PLANE &&
		     property_id == ROTATION);
	fake_card_of(fd)->plane_rotation = value;
	return 0;
}
