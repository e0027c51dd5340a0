/* The half of the fake that shows pictures. */

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>
#include <xf86drm.h>

#include "fake_drm.h"

#define BUFFER_SPACING (64 << 20)
#define PITCH_ALIGNMENT 256
#define UPLOAD_CALL_US 250 /* an estimate, for a commit and the commands that set a window */

static struct fake_buffer *buffer_of(struct fake_card *card, uint32_t id)
{
	FAKE_REQUIRE(id >= 1 && id <= FAKE_BUFFERS && card->buffers[id - 1].size &&
		     "no such buffer");
	return &card->buffers[id - 1];
}

const struct surface *fake_picture(const struct fake_card *card)
{
	if (!card->front)
		return NULL;
	return card->uploads ? &card->own_copy.surface : &card->buffers[card->front - 1].surface;
}

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bpp, uint32_t flags,
			    uint32_t *handle, uint32_t *pitch, uint64_t *size)
{
	(void)flags;
	struct fake_card *card = fake_card_of(fd);
	if (!card)
		return -ENODEV;
	*pitch = (width * bpp / 8 + PITCH_ALIGNMENT - 1) / PITCH_ALIGNMENT * PITCH_ALIGNMENT;
	*size = (uint64_t)*pitch * height;
	size_t wanted = *size;
	*handle = 0;
	for (uint32_t id = FAKE_BUFFERS; id > 0; id--) {
		wanted += card->buffers[id - 1].size;
		*handle = card->buffers[id - 1].size ? *handle : id;
	}
	if (card->memory && wanted > card->memory)
		return -ENOMEM;
	FAKE_REQUIRE(*handle && "buffers leak");
	FAKE_REQUIRE(ftruncate(fd, (off_t)(FAKE_BUFFERS + 2) * BUFFER_SPACING) == 0);
	void *pixels =
		mmap(NULL, *size, PROT_READ, MAP_SHARED, fd, (off_t)*handle * BUFFER_SPACING);
	card->buffers[*handle - 1] = (struct fake_buffer){
		*size,
		{(int)width, (int)height},
		{.pixels = pixels,
		 .pitch = *pitch,
		 .format = bpp == 16 ? PIXEL_RGB565 : PIXEL_XRGB8888},
	};
	return 0;
}

int drmModeMapDumbBuffer(int fd, uint32_t handle, uint64_t *offset)
{
	(void)fd;
	*offset = (uint64_t)handle * BUFFER_SPACING;
	return 0;
}

int drmModeDestroyDumbBuffer(int fd, uint32_t handle)
{
	struct fake_card *card = fake_card_of(fd);
	if (!card)
		return -ENODEV;
	struct fake_buffer *buffer = buffer_of(card, handle);
	munmap(buffer->surface.pixels, buffer->size);
	buffer->size = 0;
	return 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
		  const uint32_t bo_handles[4], const uint32_t pitches[4],
		  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags)
{
	struct fake_card *card = fake_card_of(fd);
	const struct fake_buffer *buffer = buffer_of(card, bo_handles[0]);
	FAKE_REQUIRE(point_equal(buffer->extent, (struct point){(int)width, (int)height}));
	FAKE_REQUIRE(pitches[0] == buffer->surface.pitch && offsets[0] == 0 && flags == 0);
	FAKE_REQUIRE((pixel_format == DRM_FORMAT_RGB565) ==
		     (buffer->surface.format == PIXEL_RGB565));
	if (card->only_format && card->only_format != pixel_format)
		return -EINVAL;
	*buf_id = bo_handles[0];
	return 0;
}

int drmModeRmFB(int fd, uint32_t bufferId)
{
	struct fake_card *card = fake_card_of(fd);
	if (!card)
		return -ENODEV;
	if (card->front == (int)bufferId || card->pending == (int)bufferId)
		card->front = card->pending = 0;
	for (int i = 0; i < COUNT_OF(card->connectors); i++)
		if (card->connectors[i].buffer == (int)bufferId)
			card->connectors[i].crtc_id = 0;
	return 0;
}

static void upload(struct fake_card *card, drmModeClip clip)
{
	const struct surface *from = &buffer_of(card, (uint32_t)card->front)->surface;
	size_t bytes = from->format == PIXEL_RGB565 ? 2 : 4;
	FAKE_REQUIRE(clip.x1 < clip.x2 && clip.x2 <= card->mode.hdisplay &&
		     clip.y2 <= card->mode.vdisplay);
	for (size_t y = clip.y1; y < clip.y2; y++) {
		size_t at = y * from->pitch + clip.x1 * bytes;
		memcpy((char *)card->own_copy.surface.pixels + at, (char *)from->pixels + at,
		       (size_t)(clip.x2 - clip.x1) * bytes);
	}
}

static void show(struct fake_card *card, uint32_t id)
{
	static uint32_t panel_memory[512 * 320];
	card->front = card->connectors[card->connector_id - 1].buffer = (int)id;
	if (!card->uploads)
		return;
	card->own_copy = *buffer_of(card, id);
	card->own_copy.surface.pixels = panel_memory;
	FAKE_REQUIRE(card->own_copy.size <= sizeof(panel_memory));
	upload(card, (drmModeClip){0, 0, card->mode.hdisplay, card->mode.vdisplay});
}

static int refusal(const struct fake_card *card)
{
	if (!card)
		return -ENODEV;
	return card->held ? -EACCES : 0;
}

static void darken(struct fake_card *card, uint32_t crtc_id)
{
	for (int i = 0; i < COUNT_OF(card->connectors); i++)
		if (card->connectors[i].crtc_id == crtc_id)
			card->connectors[i].crtc_id = 0;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
		   // NOLINTNEXTLINE(readability-non-const-parameter): as libdrm declares it
		   uint32_t *connectors, int count, drmModeModeInfoPtr mode)
{
	struct fake_card *card = fake_card_of(fd);
	if (refusal(card))
		return refusal(card);
	if (count == 0) {
		darken(card, crtcId);
		return 0;
	}
	FAKE_REQUIRE(x == 0 && y == 0 && count == 1);
	struct fake_connector *connector = &card->connectors[*connectors - 1];
	if (mode->hdisplay == card->refused_width ||
	    !(connector->possible_crtcs & 1U << (crtcId - FAKE_CRTC_ID(0))))
		return -EINVAL;
	connector->link_status = DRM_MODE_LINK_STATUS_GOOD;
	connector->is_down = false;
	darken(card, crtcId);
	connector->crtc_id = crtcId;
	connector->buffer = (int)bufferId;
	connector->shown = *mode;
	/* The card's own picture is that of the first CRTC to be set. */
	if (card->front && card->crtc_id != crtcId)
		return 0;
	card->mode = *mode;
	card->crtc_id = crtcId;
	card->connector_id = *connectors;
	card->mode_sets++;
	show(card, bufferId);
	return 0;
}

static int64_t next_blank(const struct fake_card *card)
{
	int64_t hertz = card->mode.vrefresh;
	return (((fake.now * hertz / 1000) + 1) * 1000 + hertz - 1) / hertz;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
	struct fake_card *card = fake_card_of(fd);
	if (refusal(card))
		return refusal(card);
	FAKE_REQUIRE(crtc_id == card->crtc_id && flags == DRM_MODE_PAGE_FLIP_EVENT);
	if (card->connectors[card->connector_id - 1].is_down)
		return -EINVAL;
	FAKE_REQUIRE(!card->pending && "a second flip in flight");
	FAKE_REQUIRE((int)fb_id != card->front && "the buffer on screen was painted");
	card->flip_due = card->has_vblank ? next_blank(card) : fake.now + card->flip_ms;
	if (card->flips_to_lose-- > 0)
		card->flip_due = TIME_NEVER;
	card->pending = (int)fb_id;
	card->flip_data = user_data;
	card->flips++;
	return 0;
}

int drmHandleEvent(int fd, drmEventContextPtr evctx)
{
	struct fake_card *card = fake_card_of(fd);
	if (!card || !card->pending || card->flip_due > fake.now)
		return -1;
	show(card, (uint32_t)card->pending);
	card->pending = 0;
	evctx->page_flip_handler(fd, 0, (unsigned)(card->flip_due / 1000),
				 (unsigned)(card->flip_due % 1000 * 1000), card->flip_data);
	return 0;
}

static void charge(struct fake_card *card, int64_t area)
{
	FAKE_REQUIRE(area > 16 && "ili9486 takes these pixels for parameters");
	int64_t before_ms = card->uploading_us / 1000;
	if (card->bus_hertz)
		card->uploading_us += UPLOAD_CALL_US + area * 16 * 1000000 / card->bus_hertz;
	card->uploaded_area += area;
	card->uploads_made++;
	fake.now += card->uploading_us / 1000 - before_ms;
	if (card->has_vblank)
		fake.now = next_blank(card);
}

int drmModeDirtyFB(int fd, uint32_t bufferId, drmModeClipPtr clips, uint32_t num_clips)
{
	struct fake_card *card = fake_card_of(fd);
	if (refusal(card))
		return refusal(card);
	if (!card->uploads)
		return -ENOSYS;
	if ((int)bufferId != card->front)
		return 0;
	/* As drm_atomic_helper_damage_merged does. */
	drmModeClip box = clips[0];
	for (uint32_t i = 1; i < num_clips; i++)
		box = (drmModeClip){MIN(box.x1, clips[i].x1), MIN(box.y1, clips[i].y1),
				    MAX(box.x2, clips[i].x2), MAX(box.y2, clips[i].y2)};
	upload(card, box);
	charge(card, (int64_t)(box.x2 - box.x1) * (box.y2 - box.y1));
	return 0;
}

int drmCrtcGetSequence(int fd, uint32_t crtcId, uint64_t *sequence, uint64_t *ns)
{
	(void)crtcId;
	*sequence = *ns = 0;
	errno = fake_card_of(fd)->has_vblank ? EINVAL : EOPNOTSUPP;
	return -1;
}

/* The mode's width stands for its blob, and the last blob for the whole request. */
static uint32_t last_blob;

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
	FAKE_REQUIRE(fake_card_of(fd) && size == sizeof(drmModeModeInfo));
	*id = last_blob = ((const drmModeModeInfo *)data)->hdisplay;
	return 0;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr req, uint32_t flags, void *user_data)
{
	FAKE_REQUIRE(req && flags & DRM_MODE_ATOMIC_TEST_ONLY && !user_data);
	return (int)last_blob == fake_card_of(fd)->refused_width ? -EINVAL : 0;
}
