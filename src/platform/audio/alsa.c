#include "kmsnake/platform/alsa.h"

#include <stdio.h>

#include "kmsnake/base/numbers.h"

#define CHUNK_FRAMES 4096
#define ELD_HEADER_SIZE 20

/* Meant for use inside the kernel, so libc has no name or text for it. */
#define KERNEL_ENOTSUPP 524

static void say_nothing(const char *file, int line, const char *function, int error,
			const char *format, ...)
{
	(void)file, (void)line, (void)function, (void)error, (void)format;
}

/* A monitor with no loudspeakers takes HDMI sound without complaint. Only its ELD tells. */
static bool display_is_mute(snd_ctl_t *control)
{
	/* A Pi's driver may copy the ELD only as a stream opens: until then it is empty, or that of
	 * the monitor before. A stream that is busy has been opened already. */
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, snd_ctl_name(control), SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) ==
	    0)
		snd_pcm_close(pcm);

	snd_ctl_elem_value_t *eld;
	snd_ctl_elem_value_alloca(&eld);
	snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
	snd_ctl_elem_value_set_name(eld, "ELD");
	return snd_ctl_elem_read(control, eld) >= 0 &&
	       !sound_eld_lists_audio(snd_ctl_elem_value_get_bytes(eld), ELD_HEADER_SIZE);
}

/* A webcam is a USB sound card too, but has nothing to play on. */
static bool describe_player(snd_ctl_t *control, struct sound_card *card)
{
	snd_ctl_card_info_t *info;
	snd_pcm_info_t *playback;
	snd_ctl_card_info_alloca(&info);
	snd_pcm_info_alloca(&playback);
	snd_pcm_info_set_stream(playback, SND_PCM_STREAM_PLAYBACK);
	if (snd_ctl_card_info(control, info) < 0 || snd_ctl_pcm_info(control, playback) < 0)
		return false;
	snprintf(card->id, sizeof(card->id), "%s", snd_ctl_card_info_get_id(info));
	snprintf(card->driver, sizeof(card->driver), "%s", snd_ctl_card_info_get_driver(info));
	snprintf(card->name, sizeof(card->name), "%s", snd_ctl_card_info_get_name(info));
	card->display_is_mute =
		sound_card_kind(card) == SOUND_CARD_HDMI && display_is_mute(control);
	return true;
}

struct sound_cards alsa_find_cards(void)
{
	snd_lib_error_set_handler(say_nothing);
	struct sound_cards cards = {0};
	int number = -1;
	while (cards.count < SOUND_CARDS_MAX && snd_card_next(&number) == 0 && number >= 0) {
		char name[ALSA_NAME_SIZE];
		snprintf(name, sizeof(name), "hw:%d", number);
		snd_ctl_t *control;
		if (snd_ctl_open(&control, name, 0) < 0)
			continue;
		cards.count += describe_player(control, &cards.list[cards.count]);
		snd_ctl_close(control);
	}
	return cards;
}

/* A Pi's HDMI takes only IEC 958 frames, which the card's default chain of plug-ins makes. "plughw"
 * does not in alsa-lib 1.2.8. "default" is the same chain until an asound.conf or a sound server
 * replaces it. */
void alsa_device_name(const struct sound_card *card, char out[ALSA_NAME_SIZE])
{
	snprintf(out, ALSA_NAME_SIZE, "sysdefault:CARD=%s", card->id);
}

int alsa_open(snd_pcm_t **pcm, const char *name)
{
	snd_lib_error_set_handler(say_nothing);
	/* The library loads the configuration of the cards that it finds, once. A card that came
	 * later could be opened without its chain of plug-ins. */
	snd_config_update_free_global();
	snd_pcm_t *opened;
	int error = snd_pcm_open(&opened, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	if (error < 0)
		return error;
	error = snd_pcm_set_params(opened, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
				   MIXER_CHANNELS, MIXER_RATE, true, ALSA_QUEUE_MS * 1000);
	if (error < 0) {
		snd_pcm_close(opened);
		return error;
	}
	*pcm = opened;
	return 0;
}

const char *alsa_reason(int error)
{
	return error == -KERNEL_ENOTSUPP ? "nothing that takes sound is connected to that port"
					 : snd_strerror(error);
}

static int fill_queue(snd_pcm_t *pcm, struct mixer *mixer)
{
	snd_pcm_sframes_t room = snd_pcm_avail_update(pcm);
	if (room <= 0)
		return (int)room;
	int16_t samples[CHUNK_FRAMES * MIXER_CHANNELS];
	int frames = room < CHUNK_FRAMES ? (int)room : CHUNK_FRAMES;
	mixer_render(mixer, samples, frames);
	return (int)snd_pcm_writei(pcm, samples, (snd_pcm_uframes_t)frames);
}

int alsa_feed(snd_pcm_t *pcm, struct mixer *mixer)
{
	int result = fill_queue(pcm, mixer);
	if (result == -EPIPE || result == -ESTRPIPE) { /* it ran dry, or the machine slept */
		result = snd_pcm_prepare(pcm);
		if (result == 0)
			result = fill_queue(pcm, mixer);
	}
	return result >= 0 || result == -EAGAIN || result == -EPIPE ? 0 : result;
}
