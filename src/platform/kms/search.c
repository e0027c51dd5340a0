/* Each DRM device is a /dev/dri/cardN, numbered in the order in which the drivers came. So card0
 * may be a GPU with no outputs on one boot and the display on the next, and a board may have a card
 * for each of its ports. This file opens every card, probes every connector, and keeps the best.
 *
 * There is no call here to become master. The kernel makes a master of whoever opens a card that
 * has none, without asking for any privilege. */

#include "kmsnake/platform/kms_search.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "objects.h"
#include "spare_outputs.h"

/* These show what the firmware set up, until the real driver takes the hardware from them. */
static const char *const firmware_drivers[] = {"simpledrm", "efidrm", "vesadrm", "ofdrm"};

struct card_search {
	struct kms_search_result *best;
	const struct kms_preference *preference;
	const struct kms_search_result *current;
	const struct spare_outputs *spares;
	const struct kms_observer *observer;
	struct output_names *outputs;
};

struct kms_preference kms_preference_of(const struct settings *settings)
{
	const struct setting_value *mode = settings_get(settings, SETTING_MODE);
	struct kms_preference preference = {
		.directory = KMS_DIRECTORY,
		.sysfs = KMS_SYSFS,
		.command_line = KMS_COMMAND_LINE,
		/* A choice made in the menu can only be taken back on a screen. */
		.takes_another = !settings_is_locked(settings, SETTING_OUTPUT),
		.size = mode->pair,
		.hertz = mode->number,
	};
	memcpy(preference.output, settings_get(settings, SETTING_OUTPUT)->text, SETTING_TEXT_SIZE);
	return preference;
}

static bool is_firmware(const struct kms_card *card)
{
	for (int i = 0; i < COUNT_OF(firmware_drivers); i++)
		if (strcmp(card->driver, firmware_drivers[i]) == 0)
			return true;
	return false;
}

/* A panel was built in on purpose; a television output is often just left on. */
static int rank_of_type(uint32_t connector_type)
{
	switch (connector_type) {
	case DRM_MODE_CONNECTOR_DSI:
	case DRM_MODE_CONNECTOR_DPI:
	case DRM_MODE_CONNECTOR_SPI:
	case DRM_MODE_CONNECTOR_LVDS:
	case DRM_MODE_CONNECTOR_eDP:
		return 2;
	case DRM_MODE_CONNECTOR_Composite:
	case DRM_MODE_CONNECTOR_SVIDEO:
	case DRM_MODE_CONNECTOR_TV:
		return 0;
	default:
		return 1;
	}
}

static bool is_asked_for(const struct card_search *search, const struct kms_output *output)
{
	return strcasecmp(search->preference->output, output->name) == 0;
}

/* Each bit outweighs all those below it. */
static int rank_of(const struct card_search *search, const struct kms_search_result *found)
{
	const struct kms_search_result *current = search->current;
	bool in_use = current && current->card.fd == found->card.fd &&
		      current->output.connector_id == found->output.connector_id;
	return is_asked_for(search, &found->output) << 5 | !is_firmware(&found->card) << 4 |
	       found->output.connected << 3 | rank_of_type(found->output.connector_type) << 1 |
	       in_use;
}

/* Names settle a tie, since they stay when the cards' numbers change. */
static bool is_better(const struct card_search *search, const struct kms_search_result *candidate)
{
	const struct kms_search_result *best = search->best;
	if (candidate->status != KMS_FINE || best->status != KMS_FINE)
		return candidate->status > best->status;
	int lead = rank_of(search, candidate) - rank_of(search, best);
	return lead ? lead > 0 : strverscmp(candidate->output.name, best->output.name) < 0;
}

/* Opening a card that has no master has made us its master. No other program could set a mode on a
 * card that we kept open without using it. */
static void let_go(const struct card_search *search, int fd)
{
	if (fd >= 0 && !(search->current && fd == search->current->card.fd))
		close(fd);
}

static void consider(const struct card_search *search, struct kms_search_result *candidate,
		     enum kms_status status)
{
	candidate->status = status;
	if (!is_better(search, candidate))
		return;
	if (search->best->status == KMS_FINE && search->best->card.fd != candidate->card.fd)
		let_go(search, search->best->card.fd);
	*search->best = *candidate;
}

static void consider_output(const struct card_search *search, struct kms_search_result *candidate)
{
	const struct kms_preference *preference = search->preference;
	struct output_names *outputs = search->outputs;
	if (search->observer)
		search->observer->output(&candidate->output);
	if (candidate->output.unusable)
		return;
	rotation_inherit(&candidate->output, &candidate->card, preference->sysfs);
	if (candidate->card.is_master && outputs->count < OUTPUTS_MAX)
		memcpy(outputs->names[outputs->count++], candidate->output.name, OUTPUT_NAME_SIZE);
	if (preference->output[0] && !preference->takes_another &&
	    !is_asked_for(search, &candidate->output))
		consider(search, candidate, KMS_NO_SUCH_OUTPUT);
	else
		consider(search, candidate, candidate->card.is_master ? KMS_FINE : KMS_HELD);
}

static void consider_outputs(const struct card_search *search, struct kms_search_result *candidate)
{
	drmModeRes *resources = drmModeGetResources(candidate->card.fd);
	consider(search, candidate, KMS_NO_DISPLAY);
	for (int i = 0; resources && i < resources->count_connectors; i++)
		if (output_probe(&candidate->output, candidate->card.fd, resources,
				 resources->connectors[i], search->preference))
			consider_output(search, candidate);
	drmModeFreeResources(resources);
}

static void open_card(const struct card_search *search, struct kms_card *card)
{
	/* A second descriptor for the card in use would not be master. */
	if (search->current && strcmp(search->current->card.path, card->path) == 0)
		card->fd = search->current->card.fd;
	else
		card->fd = spare_outputs_open_card(search->spares, card->path);
	if (card->fd < 0) {
		card->fd = -errno;
		return;
	}
	drmVersion *version = drmGetVersion(card->fd);
	snprintf(card->driver, sizeof(card->driver), "%s", version ? version->name : "unknown");
	drmFreeVersion(version);

	/* A GPU with no outputs, such as a Pi 4's v3d, is a card too. */
	uint64_t has_dumb_buffers = 0;
	card->can_display = drmIsKMS(card->fd) &&
			    drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers) == 0 &&
			    has_dumb_buffers;
	/* Without CAP_SYS_ADMIN, drmSetMaster works only on a descriptor that has been master
	 * before. One that was opened while a boot splash held the card never has, so waiting on it
	 * would be in vain. The next search opens the card again. */
	card->is_master = drmIsMaster(card->fd);
}

static enum kms_status status_of_error(int error)
{
	if (error == -EACCES || error == -EPERM)
		return KMS_NO_PERMISSION;
	return error == -ENOENT || error == -ENODEV ? KMS_NO_CARD : KMS_CANNOT_OPEN;
}

static void consider_card(const struct card_search *search, const char *name)
{
	struct kms_search_result candidate = {0};
	struct kms_card *card = &candidate.card;
	snprintf(card->path, sizeof(card->path), "%s/%.16s", search->preference->directory, name);
	open_card(search, card);
	if (search->observer)
		search->observer->card(card);

	if (card->fd < 0)
		consider(search, &candidate, status_of_error(card->fd));
	else if (!card->can_display)
		consider(search, &candidate, KMS_NO_DRIVER);
	else
		consider_outputs(search, &candidate);
	if (search->best->status != KMS_FINE || search->best->card.fd != card->fd)
		let_go(search, card->fd);
}

/* The directory also has renderD* nodes, which can draw with a GPU but cannot set a mode. */
static int is_card(const struct dirent *entry)
{
	return strncmp(entry->d_name, "card", 4) == 0;
}

void search_again(struct kms_search_result *found, const struct kms_preference *preference,
		  const struct kms_search_result *current, const struct spare_outputs *spares,
		  const struct kms_observer *observer)
{
	*found = (struct kms_search_result){.status = KMS_NO_CARD, .card.fd = -ENOENT};
	struct output_names outputs = {0};
	struct card_search search = {found, preference, current, spares, observer, &outputs};
	struct dirent **entries = NULL;
	int count = scandir(preference->directory, &entries, is_card, versionsort);
	for (int i = 0; i < count; i++) {
		consider_card(&search, entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	found->outputs = outputs;
}

void kms_search(struct kms_search_result *found, const struct kms_preference *preference,
		const struct kms_observer *observer)
{
	search_again(found, preference, NULL, NULL, observer);
}
